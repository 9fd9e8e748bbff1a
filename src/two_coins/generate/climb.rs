//! Mazes: hill climbing to walls on which some placement is hard enough.
//!
//! Start from scattered walls. Turn one cell at a time from wall to floor or back, and undo each change
//! that makes the grid easier. Corridors slowly grow long and winding. Stop once it is hard enough.
//!
//! A grid with `has_rim` keeps a border of wall with one to three exits, and its hardness is judged by
//! its deepest cell. If one coin is `k` presses from falling and the other `k + 1`, the two need exactly
//! `k`, and finding depths is far quicker than a [`Partition`]. Without a rim, every cell is near the
//! edge, and a placement is hard only if both coins would fall together. That takes the partition.
//!
//! Such a placement needs about as many columns as presses, or as many rows if the grid is tall. On a
//! much longer grid nearly every change would miss it. So the climb works on one end only, and the rest
//! stays solid wall until it is dug out at random afterwards.

use rand::RngExt;

use super::Outcome;
use crate::error::Result;
use crate::random::Random;
use crate::two_coins::grid::{Grid, Press, Spot};
use crate::two_coins::partition::Partition;
use crate::two_coins::placements::Placements;
use crate::watch::Watch;

const FRESH_STARTS: usize = 10;

/// Without a rim, the climb works on this many more columns than the wanted presses.
const SPARE_COLUMNS: usize = 20;

/// A climb gives up after this many changes for each cell without a gain, or after this much work.
const PATIENCE: usize = 30;
const MOST_WORK: usize = 60_000_000;

/// The walls, including floor that is cut off from the exits. Such floor may be connected again by a
/// later change, which helps the climb.
struct Draft {
    grid: Grid,
    changeable: Vec<Spot>,
    /// Floor is kept only if it is joined to one of these.
    anchors: Vec<Spot>,
    rim: Vec<Spot>,
    /// The cells to dig after the climb. A line of wall separates them from the changeable ones.
    rest: Vec<Spot>,
}

/// The walls have no floor that is cut off from the exits, so both coins are always in play.
pub fn climb(
    (rows, columns): (usize, usize),
    wanted: u32,
    has_rim: bool,
    random: &mut Random,
    watch: &Watch,
) -> Result<Outcome> {
    let mut draft = Draft::new(rows, columns, wanted, has_rim, random);
    let cells = draft.changeable.len();
    // Among equally hard grids, prefer more floor, up to half: one small cave makes a poor puzzle.
    let goal = (wanted, cells / 2);
    let judged = |draft: &Draft| -> Result<_> {
        let joined = Reach::new(&draft.grid, &draft.anchors);
        let hardness = match has_rim {
            true => Reach::new(&joined.floor, &draft.rim).deepest.saturating_sub(1),
            false => Partition::new(&joined.floor, wanted, watch)?.most_presses(),
        };
        Ok((hardness.min(goal.0), joined.area.min(goal.1)))
    };
    let mut score = judged(&draft)?;
    // If the exit is walled off, starting again is far quicker than waiting for that wall to turn.
    for _ in 0..FRESH_STARTS {
        if score.1 < goal.1 {
            draft = Draft::new(rows, columns, wanted, has_rim, random);
            score = judged(&draft)?;
        }
    }
    let (mut idle, mut work) = (0, 0);
    while score < goal && idle < PATIENCE * cells && work < MOST_WORK {
        watch.check()?;
        let spot = draft.changeable[random.random_range(0..cells)];
        draft.grid.toggle(spot);
        let new_score = judged(&draft)?;
        work += if has_rim { rows * columns } else { cells * (1 + new_score.0 as usize) };
        idle = if new_score > score { 0 } else { idle + 1 };
        match new_score >= score {
            true => score = new_score,
            false => draft.grid.toggle(spot),
        }
    }
    draft
        .rest
        .iter()
        .filter(|_| random.random_ratio(3, 4))
        .for_each(|&spot| draft.grid.toggle(spot));
    let walls = Reach::new(&draft.grid, if has_rim { &draft.anchors } else { &draft.rim }).floor;
    let partition = Partition::new(&walls, wanted, watch)?;
    let rank = partition.counts.get(wanted as usize).map(|&count| random.random_range(0..count));
    let coins = rank.and_then(|rank| Placements::new(partition, Some(wanted)).nth(rank as usize));
    Ok(Outcome { found: coins.map(|coins| (walls, coins)), work: work as u64 })
}

impl Draft {
    fn new(rows: usize, columns: usize, wanted: u32, has_rim: bool, random: &mut Random) -> Self {
        let mut grid = Grid::open(rows, columns);
        let edges = |spot| {
            Press::ALL.into_iter().filter(|&press| grid.slide(spot, press).is_none()).count()
        };
        let (rim, inside): (Vec<_>, Vec<_>) = grid.floor().partition(|&spot| edges(spot) > 0);
        let (changeable, anchors, mut rest);
        if has_rim {
            let sides = Vec::from_iter(rim.iter().copied().filter(|&spot| edges(spot) == 1));
            let exits = Vec::from_iter(
                (0..=random.random_range(0..3)).map(|_| sides[random.random_range(0..sides.len())]),
            );
            rim.iter().filter(|spot| !exits.contains(spot)).for_each(|&spot| grid.toggle(spot));
            (changeable, anchors, rest) = (inside, vec![exits[0]], Vec::new());
        } else {
            let (line, length) = (rows.min(columns), rows.max(columns));
            let from_the_far_end: bool = random.random();
            let depth = |&spot: &Spot| {
                let (row, column) = grid.coordinates(spot);
                let along = if rows > columns { row } else { column };
                if from_the_far_end { length - 1 - along } else { along }
            };
            let end = wanted as usize + SPARE_COLUMNS;
            (changeable, rest) = grid.floor().partition::<Vec<_>, _>(|spot| depth(spot) < end);
            anchors = rim.iter().copied().filter(|spot| depth(spot) < end).collect();
            rest.sort_by_key(depth);
            rest.iter().for_each(|&spot| grid.toggle(spot));
            rest.drain(..line.min(rest.len()));
        }
        changeable.iter().filter(|_| random.random_ratio(1, 4)).for_each(|&spot| grid.toggle(spot));
        Self { grid, changeable, anchors, rim, rest }
    }
}

/// What a coin can reach from some cells.
struct Reach {
    /// With walls on all the rest.
    floor: Grid,
    area: usize,
    /// The distance to the farthest cell, counting the start as 1.
    deepest: u32,
}

impl Reach {
    fn new(grid: &Grid, starts: &[Spot]) -> Self {
        let mut floor = grid.walled_up();
        let mut queue = Vec::with_capacity(grid.spots());
        let mut visit = |queue: &mut Vec<_>, spot, depth| {
            if grid.is_floor(spot) && !floor.is_floor(spot) {
                floor.toggle(spot);
                queue.push((spot, depth));
            }
        };
        starts.iter().for_each(|&spot| visit(&mut queue, spot, 1));
        let mut area = 0;
        while let Some(&(spot, depth)) = queue.get(area) {
            area += 1;
            for next in Press::ALL.into_iter().filter_map(|press| grid.slide(spot, press)) {
                visit(&mut queue, next, depth + 1);
            }
        }
        Self { floor, area, deepest: queue.last().map_or(0, |&(_, depth)| depth) }
    }
}
