//! The moves of the *naive plan*: choose a solved row that takes the fewest flips, and correct the
//! wrong positions of the row in order, from the left or from the right, with one hop each.
//!
//! # Which tiles are wrong
//!
//! The best solved rows keep some neighbouring black runs, fill the white runs between those, and erase
//! the other black runs. This board has four black runs, and its plan keeps the middle two:
//!
//! ```text
//! board    B W W B B B W B B B W W B
//! goal     W W W B B B B B B B W W W
//! wrong    ^           ^           ^
//! choice   erase left  fill        erase right
//! ```
//!
//! So there is one choice for each two neighbouring black runs: erase the left one, fill the white run
//! between them, or erase the right one. The choices must come in that order along the board. The scan
//! keeps the least cost so far for each of the three.
//!
//! # What a wrong run costs
//!
//! A hop over two tiles changes the colour at just one position: the nearer if the tiles are equal, and
//! otherwise the farther. So a tile can be flipped together with either neighbour, and the colours force
//! the direction of the hop. See [`flip_run`].
//!
//! Between two wrong runs there is a tile that is right. The frog therefore leaves one run at or before
//! the gap from which it starts on the next, and the runs' costs simply add up.

use std::ops::Range;

use super::board::Board;

/// A cost is `flips * ONE_FLIP + moves`. This is more moves than any plan takes, so that fewer flips
/// always win.
const ONE_FLIP: i64 = 1 << 32;

/// The least costs so far, indexed by the latest choice, and then by the end from which the plan starts.
type Costs = [[i64; 2]; 3];

/// Which positions a naive plan flips, and in which order.
pub struct Plan {
    /// The positions, from left to right.
    pub wrong_runs: Vec<Range<usize>>,
    pub starts_from_the_right: bool,
}

/// The fewest moves of any naive plan. It takes linear time and constant memory.
pub fn naive_moves(board: &Board) -> u32 {
    let costs = scan(board, |_, _| ());
    costs.into_iter().flatten().min().map_or(0, |cost| (cost % ONE_FLIP) as u32)
}

/// A plan that takes [`naive_moves`] moves.
pub fn best_plan(board: &Board) -> Plan {
    let mut history = Vec::new();
    let costs = scan(board, |runs, costs| history.push((runs.map(Range::clone), *costs)));
    let least = |end: usize| costs.iter().map(|cost| cost[end]).min();
    let end = usize::from(least(1) < least(0));

    // Going backwards, each choice is the cheapest of those that may come before the one after it.
    let (mut choice, mut wrong_runs) = (2, Vec::new());
    for (runs, costs) in history.into_iter().rev() {
        choice = (0..=choice).min_by_key(|&it| costs[it][end]).expect("the range is not empty");
        wrong_runs.push(runs[choice].start as usize..runs[choice].end as usize);
    }
    wrong_runs.reverse();
    Plan { wrong_runs, starts_from_the_right: end == 1 }
}

/// Returns the costs at the end of the board. For each two neighbouring black runs, it calls `observe`
/// with the run that each choice would flip, and the costs after that choice.
#[inline(always)]
fn scan(board: &Board, mut observe: impl FnMut([&Range<i64>; 3], &Costs)) -> Costs {
    let (tiles, frog) = (board.tiles() as i64, board.frog() as i64);
    let mut runs = black_run_ranges(board).peekable();
    let mut costs = Costs::default();
    let Some(mut left) = runs.next() else { return costs };
    let mut is_leftmost = true;
    while let Some(right) = runs.next() {
        let is_rightmost = runs.peek().is_none();
        let mut best = [i64::MAX; 2];
        let choices = [&left, &(left.end..right.start), &right];
        for (run, cost) in choices.into_iter().zip(&mut costs) {
            let (flips, mirrored) = (run.end - run.start, tiles - run.end..tiles - run.start);
            let moves = match is_leftmost || is_rightmost {
                true => [
                    share(run, tiles, is_leftmost.then_some(frog), is_rightmost),
                    share(&mirrored, tiles, is_rightmost.then_some(tiles - frog), is_leftmost),
                ],
                // This is what `share` comes to for every other run.
                false => [flips - 2; 2],
            };
            best = [0, 1].map(|end| best[end].min(cost[end]));
            *cost = [0, 1].map(|end| best[end] + flips * ONE_FLIP + moves[end]);
        }
        observe(choices, &costs);
        (left, is_leftmost) = (right, false);
    }
    costs
}

/// One wrong run's share of the moves of a plan that goes from left to right. `frog` is where the frog
/// starts, if this is the plan's first run.
///
/// The walk between two runs goes from gap `end` of the one to gap `start - 1` of the next. Each run's
/// share includes its own term of that difference, so that it does not depend on the other run.
#[inline(always)]
fn share(run: &Range<i64>, tiles: i64, frog: Option<i64>, is_last: bool) -> i64 {
    let (from, arrival) = frog.map_or((run.start - 1, run.start - 1), |gap| (gap, 0));
    arrival + flip_run(run, tiles, from, is_last) - if is_last { 0 } else { run.end }
}

/// The fewest moves that flip the tiles of `run` in order, starting from gap `from`. Unless `is_last`,
/// the frog must then stand in the gap just after the run.
#[inline(always)]
fn flip_run(run: &Range<i64>, tiles: i64, from: i64, is_last: bool) -> i64 {
    // A gap that is off the board gets a cost that is never the least.
    let walk = |gap: i64| if (0..=tiles).contains(&gap) { (gap - from).abs() } else { ONE_FLIP };
    // The left neighbour has the other colour, so a hop to the right over both flips the first tile.
    let from_outside = walk(run.start - 1) + 1;
    let others = run.end - run.start - 1;
    if others == 0 {
        // A hop to the left, over the right neighbour, flips it too, but lands before the run.
        return from_outside.min(walk(run.end + 1) + 1 + i64::from(!is_last));
    }
    // From outside, each other tile then takes two moves: a walk back and a hop.
    //
    // From inside, the frog starts one gap later, and hops over two wrong tiles, which flips the first.
    // Each other tile takes two moves here too, but the last takes a third, unless the plan can end
    // there with a hop to the left.
    //
    // With that ending, a frog from outside saves a move: its first hop leaves it inside the rest of the
    // run, provided that the rest has two tiles to hop over.
    let ends_leftwards = is_last && run.end < tiles;
    let from_inside = walk(run.start) + 1 + i64::from(!ends_leftwards);
    2 * others + from_inside.min(from_outside - i64::from(ends_leftwards && others > 1))
}

/// The tiles of each black run, from left to right.
fn black_run_ranges(board: &Board) -> impl Iterator<Item = Range<i64>> {
    let mut previous = 0;
    // A last white word ends a run that reaches the end of the board.
    let mut changes = board.words().iter().chain(&[0]).zip(0..).flat_map(move |(&word, index)| {
        let changes = word ^ (word << 1 | std::mem::replace(&mut previous, word) >> 63);
        let rests = std::iter::successors(Some(changes), |bits| Some(bits & bits.wrapping_sub(1)));
        rests
            .take_while(|&bits| bits != 0)
            .map(move |bits| 64 * index + i64::from(bits.trailing_zeros()))
    });
    std::iter::from_fn(move || Some(changes.next()?..changes.next()?))
}
