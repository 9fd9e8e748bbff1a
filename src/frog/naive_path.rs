//! The moves of a shortest naive plan. `naive` explains the plan, and chooses the tiles to flip.
//!
//! A *position* is the index of a tile in the row without the frog, and a *gap* is a place for the frog:
//! gap `i` is just before position `i`.
//!
//! A hop over two tiles changes the colour at just one position: the nearer if the tiles are equal, and
//! otherwise the farther. So two hops can flip a position, one over each of its neighbours:
//!
//! ```text
//! position 1 of W B B      with its left neighbour, which differs      F W B B  →  W W F B
//!                          with its right neighbour, which is equal    W F B B  →  W W B F
//! ```
//!
//! Both leave the same tiles, and walks change none. So only the frog's walking depends on the choice,
//! and dynamic programming over the two hops for each position finds the least.

use super::board::{Board, Move};
use super::naive::best_plan;

/// One way to flip a position, with the shortest plan that ends with it.
#[derive(Clone, Copy)]
struct Hop {
    /// The gaps where the frog takes off and lands.
    from: usize,
    to: usize,
    /// The number of moves in that plan.
    cost: usize,
    /// Which of the hops for the previous flip that plan makes.
    previous: usize,
}

/// The moves that `naive_moves` counts. It takes linear time.
pub fn naive_path(board: &Board) -> Vec<Move> {
    let plan = best_plan(board);
    let positions = plan.wrong_runs.into_iter().flatten();
    if !plan.starts_from_the_right {
        return flip_in_order(board, positions);
    }
    let mirrored = positions.rev().map(|position| board.tiles() - 1 - position);
    flip_in_order(&board.mirrored(), mirrored).into_iter().map(Move::opposite).collect()
}

/// The fewest moves that flip these `positions` in this order, with one hop each.
fn flip_in_order(board: &Board, positions: impl Iterator<Item = usize>) -> Vec<Move> {
    let start = Hop { from: board.frog(), to: board.frog(), cost: 0, previous: 0 };
    let (mut row, mut choices) = (board.clone(), vec![vec![start]]);
    for position in positions {
        let earlier = choices.last().expect("the start is there");
        let hops = hops_that_flip(&row, position).map(|[from, to]| {
            let after = |(previous, hop): (usize, &Hop)| Hop {
                from,
                to,
                cost: hop.cost + hop.to.abs_diff(from) + 1,
                previous,
            };
            earlier.iter().enumerate().map(after).min_by_key(|hop| hop.cost)
        });
        choices.push(hops.flatten().collect());
        row.paint(position, !row.is_black(position));
    }

    // Follow the best choices back from the end, and so list the moves in reverse.
    let last = choices.pop().into_iter().flatten().min_by_key(|hop| hop.cost);
    let (mut hop, mut moves) = (last.expect("a wrong tile has a neighbour"), Vec::new());
    while let Some(earlier) = choices.pop() {
        let before = earlier[hop.previous];
        moves.push(if hop.from < hop.to { Move::HopRight } else { Move::HopLeft });
        let walk = if before.to < hop.from { Move::WalkRight } else { Move::WalkLeft };
        moves.extend(std::iter::repeat_n(walk, before.to.abs_diff(hop.from)));
        hop = before;
    }
    moves.reverse();
    moves
}

/// The gaps at which the frog takes off and lands, for each hop that flips only `position`.
fn hops_that_flip(row: &Board, position: usize) -> impl Iterator<Item = [usize; 2]> {
    let neighbours = [position.checked_sub(1), Some(position + 1).filter(|&it| it < row.tiles())];
    neighbours.into_iter().flatten().map(move |neighbour| {
        // These are the gaps on either side of the pair: the one beside `position`, and the other.
        let (near, far) = if neighbour < position {
            (position + 1, neighbour)
        } else {
            (position, neighbour + 1)
        };
        if row.is_black(neighbour) == row.is_black(position) { [near, far] } else { [far, near] }
    })
}
