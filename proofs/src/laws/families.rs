//! Proves that some board, or some pair of boards, of every length needs as many moves as a claim.
//!
//! The examples come in families that grow by a fixed block. Suppose that one more block raises the
//! cost of every path across the growing section by at least ten. Adding the next block to both the
//! shorter and the longer section applies the same additions and minimums to both, so the difference of
//! ten is preserved. By induction, every block adds at least ten moves. The first few members are
//! solved directly.

use super::{Claim, Doubt, GAIN};
use crate::automaton::{Automaton, NO_RUN};
use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::laws::Family;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::table::symbol::{Question, Symbol};

/// From this `k` on, each further block of a [`Family`] adds at least [`GAIN`] to every path across the
/// blocks.
const STEADY: usize = 2;

/// Checks that every board of `family` needs at least the moves that are claimed.
pub fn check_boards(table: &Automaton, family: &Family, claim: Claim) -> Result<(), Doubt> {
    let word = |k| word(&family.board(k), None);
    (0..=STEADY).try_for_each(|k| check_example(table, &word(k), claim))?;

    // The growing section is the blocks on both sides, with the frog between them. It is checked from
    // every state to every other.
    let blocks = |k| word(k)[family.left.len()..][..2 * k * family.block.len()].to_vec();
    let (shorter, longer) = (blocks(STEADY), blocks(STEADY + 1));
    (0..table.states.len()).try_for_each(|from| check_gain(table, from, &shorter, &longer))
}

/// The pairs `start + "WWBB" * k` and `target_tiles + "WBBW" * k + "F"`, for every `k` from 0 up.
#[derive(Clone, Copy)]
pub struct Pairs {
    /// This must end with a tile, so that appending blocks does not change the symbols of its gaps.
    pub start: &'static str,
    pub target_tiles: &'static str,
}

impl Pairs {
    pub fn boards(&self, k: usize) -> [Board; 2] {
        assert!(!self.start.ends_with('F'));
        let start = [self.start, &"WWBB".repeat(k)].concat();
        let target = [self.target_tiles, &"WBBW".repeat(k), "F"].concat();
        [start, target].map(|board| parse(&board).expect("a board"))
    }
}

/// Every pair of these families is a farthest pair of its length. There is one family per length modulo
/// 4.
pub const FARTHEST: [Pairs; 4] = [
    Pairs { start: "BBBFWBB", target_tiles: "WWWBBW" },
    Pairs { start: "FWBBWWBB", target_tiles: "BBWWBBW" },
    Pairs { start: "WWWFBWWBB", target_tiles: "BBBWWBBW" },
    Pairs { start: "FBWWBBWWBB", target_tiles: "WWBBWWBBW" },
];

/// Checks that all of `pairs` are at least as many moves apart as is claimed.
pub fn check_pairs(table: &Automaton, pairs: &Pairs, claim: Claim) -> Result<(), Doubt> {
    let [shorter, longer] = [0, 1].map(|k| {
        let [start, target] = pairs.boards(k);
        word(&start, Some(&target))
    });
    check_example(table, &shorter, claim)?;
    // These boards grow at one end, so the growing section is everything except the last gap.
    check_gain(table, 0, &shorter[..shorter.len() - 1], &longer[..longer.len() - 1])
}

fn word(board: &Board, target: Option<&Board>) -> Vec<Symbol> {
    let question = Question { board, target };
    (0..board.length()).map(|gap| question.symbol(gap)).collect()
}

fn check_example(table: &Automaton, word: &[Symbol], claim: Claim) -> Result<(), Doubt> {
    let length = word.len();
    (table.value(word) as usize == claim(length))
        .then_some(())
        .ok_or(Doubt::WrongExample { length })
}

/// Checks that from state `from` to any state, `longer` costs at least [`GAIN`] more than `shorter`.
fn check_gain(
    table: &Automaton,
    from: usize,
    shorter: &[Symbol],
    longer: &[Symbol],
) -> Result<(), Doubt> {
    let [shorter, longer] = [shorter, longer].map(|word| table.read(&table.only(from), word));
    let gains = |(before, after): (i32, i32)| after == NO_RUN || after >= before + i32::from(GAIN);
    shorter.into_iter().zip(longer).all(gains).then_some(()).ok_or(Doubt::MayGrowSlower)
}
