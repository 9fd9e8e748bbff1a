//! The short-sighted player's chance, by simulation.

use frogpuzzle::frog::board::Move;
use frogpuzzle::frog::measures::inner_whites;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::player::Player;
use frogpuzzle::frog::scan::distance;
use frogpuzzle::random::stream;
use rand::seq::IndexedRandom;
use smallvec::SmallVec;

const GAMES: usize = 1000;
const SPARE: u32 = 4;

/// The wins in 1,000 games. The player chooses its moves with the package's own code.
pub fn wins(board: &str, lookahead: u32) -> i64 {
    let (start, player) =
        (parse(board).expect("a board"), Player::new(lookahead, SPARE).expect("a player"));
    let (most_moves, random) = (distance(&start) + SPARE, &mut stream([0; 32], 0));
    let is_won = |_: &usize| {
        let mut board = start.clone();
        for _ in 0..most_moves {
            if inner_whites(&board) == 0 {
                break;
            }
            let choices = SmallVec::<[Move; 4]>::from_iter(player.choices(&board));
            board.apply(*choices.choose(random).expect("a legal move"));
        }
        inner_whites(&board) == 0
    };
    (0..GAMES).filter(is_won).count() as i64
}
