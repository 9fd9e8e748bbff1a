//! Grids in which the second coin matters, built around two equal corridors.
//!
//! The second coin matters only if the quickest way out drops both coins at once. So the coins start
//! on matching cells of two *twin* corridors, which lead to two exits on the same side:
//!
//! ```text
//! #o###o###
//! #.###.###
//! #..##..##
//! ##.##..##   <- one twin has one cell more
//! #########
//! ```
//!
//! While the corridors match, the coins move in step and can only fall together. The player must walk
//! them to the far end, where one coin can take a step that the other cannot, and then walk back out.
//!
//! The rest of the grid starts as solid wall. It is then dug out at random, and each change is kept only
//! if the fewest presses stay the same. That adds side corridors, loops and further exits.

use rand::RngExt;

use super::Outcome;
use crate::error::Result;
use crate::random::Random;
use crate::two_coins::grid::{Coins, Grid, Spot};
use crate::two_coins::search::solve_from;
use crate::watch::Watch;

/// A long corridor usually gets stuck, so one trial tries this many of them.
const CORRIDORS_PER_TRIAL: usize = 50;

/// A wall with more floor than this around it is left standing, so that no large open room forms.
const MOST_FLOOR_AROUND: usize = 3;

/// The offsets of a cell's four neighbours, as rows and columns.
const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A row and a column. Row 0 is the side that has the twin exits, whichever side that really is.
type Point = (isize, isize);

/// A grid under construction, turned so that its exits are at the top.
struct Draft {
    grid: Grid,
    height: isize,
    width: isize,
    is_transposed: bool,
    is_upside_down: bool,
    /// The twin of a cell is this many columns to its right.
    shift: isize,
}

pub fn twins(
    shape: (usize, usize),
    presses: u32,
    random: &mut Random,
    watch: &Watch,
) -> Result<Outcome> {
    let (solid, mut work) = (Grid::open(shape.0, shape.1).walled_up(), 0);
    for _ in 0..CORRIDORS_PER_TRIAL {
        work += 4 * solid.spots() as u64;
        let Some(mut draft) = Draft::new(&solid, random) else { continue };
        let Some(coins) = draft.dig_twins(presses, random) else { continue };
        draft.dig_the_rest(coins, presses, random, watch)?;
        // Digging runs about one search for each cell, and a search grows with the presses.
        work += 4 * solid.spots() as u64 * u64::from(presses);
        if !draft.has_solid_block() {
            return Ok(Outcome { found: Some((draft.grid, coins)), work });
        }
    }
    Ok(Outcome { found: None, work })
}

impl Draft {
    /// Picks an orientation and a shift; `None` if two corridors do not fit side by side that way.
    fn new(solid: &Grid, random: &mut Random) -> Option<Self> {
        let (rows, columns) = solid.shape();
        let (is_transposed, is_upside_down) = (random.random::<bool>(), random.random::<bool>());
        let (height, width) = if is_transposed { (columns, rows) } else { (rows, columns) };
        (height >= 3 && width >= 5).then(|| Self {
            grid: solid.clone(),
            height: height as isize,
            width: width as isize,
            is_transposed,
            is_upside_down,
            shift: 2 + random.random_range(0..width - 4) as isize,
        })
    }

    /// Digs the two corridors and returns the coins, or `None` if the corridors get stuck.
    fn dig_twins(&mut self, presses: u32, random: &mut Random) -> Option<Coins> {
        // Number the cells of a corridor from 0 at the exit to `last`. The coins walk from `start` to
        // `last`, use one press to get out of step, and need `last + 1` presses to fall. An exit that
        // is two cells wide saves one press on the way back, so that odd and even totals are both
        // possible: presses = 2 * last - start + 3 - exit_width.
        let half = presses as usize / 2;
        let start = random.random_range(0..half);
        let exit_width = 1 + (presses as usize + start) % 2;
        let last = (presses as usize + start + exit_width - 3) / 2;

        let first_column =
            1 + random.random_range(0..(self.width - 2 - self.shift) as usize) as isize;
        let mut path = vec![(0, first_column)];
        self.toggle_with_twin(path[0]);
        while path.len() < last + 2 {
            let end = *path.last()?;
            let is_in_the_exit = path.len() < exit_width;
            let is_free = |cell: &Point| (cell.0 == 0) == is_in_the_exit && self.is_free(*cell);
            let choices = Vec::from_iter(neighbors(end).filter(is_free));
            if choices.is_empty() {
                // Back up, as a depth-first search does. The dead end stays dug as a side corridor.
                path.pop().filter(|_| path.len() >= exit_width)?;
                continue;
            }
            path.push(choices[random.random_range(0..choices.len())]);
            self.toggle_with_twin(path[path.len() - 1]);
        }
        // Wall up the cell after `last` in one of the twins.
        let ends = [path[last + 1], self.twin(path[last + 1])];
        self.toggle(ends[random.random_range(0..2)]);
        let coins = [self.spot(path[start])?, self.spot(self.twin(path[start]))?];
        self.needs_exactly(coins, presses).then_some(coins)
    }

    /// Whether both corridors can grow into this cell without touching any other floor.
    fn is_free(&self, cell: Point) -> bool {
        [cell, self.twin(cell)].into_iter().all(|(row, column)| {
            let is_clear_of_rim = row < self.height - 1 && (1..self.width - 1).contains(&column);
            let floor_beside = neighbors((row, column)).filter(|&next| self.is_floor(next));
            row >= 0
                && is_clear_of_rim
                && !self.is_floor((row, column))
                && floor_beside.count() == 1
        })
    }

    /// Digs outwards from the corridors, so all floor stays connected to an exit.
    fn dig_the_rest(
        &mut self,
        coins: Coins,
        presses: u32,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<()> {
        let cells = self.cells_inside(0);
        let mut frontier = Vec::from_iter(cells.filter(|&c| self.is_floor(c)).flat_map(neighbors));
        let mut spare_exits = random.random_range(0..3);
        while !frontier.is_empty() {
            let cell = frontier.swap_remove(random.random_range(0..frontier.len()));
            let is_exit =
                self.sides_on_the_edge(cell) == 1 && spare_exits > 0 && random.random_ratio(1, 8);
            let is_diggable = self.sides_on_the_edge(cell) == 0 || is_exit;
            if !is_diggable || self.is_floor(cell) || self.floor_around(cell) > MOST_FLOOR_AROUND {
                continue;
            }
            watch.check()?;
            // Near the route, a cell dug in one twin only would be a short cut. So dig it in both.
            let [left, right] = [-self.shift, self.shift].map(|shift| (cell.0, cell.1 + shift));
            for change in [&[cell][..], &[cell, left], &[cell, right]] {
                if change[1..].iter().all(|&twin| self.can_follow(twin, cell))
                    && self.try_to_dig(change, coins, presses)
                {
                    frontier.extend(change.iter().copied().flat_map(neighbors));
                    spare_exits -= usize::from(is_exit);
                    break;
                }
            }
        }
        Ok(())
    }

    /// Whether `twin` can be dug together with `cell`: it must be a wall of the same kind, rim or
    /// interior, with floor beside it.
    fn can_follow(&self, twin: Point, cell: Point) -> bool {
        self.sides_on_the_edge(twin) == self.sides_on_the_edge(cell)
            && self.spot(twin).is_some_and(|spot| !self.grid.is_floor(spot))
            && neighbors(twin).any(|next| self.is_floor(next))
    }

    /// Digs these walls, and puts them back if that changes the fewest presses.
    fn try_to_dig(&mut self, walls: &[Point], coins: Coins, presses: u32) -> bool {
        walls.iter().for_each(|&cell| self.toggle(cell));
        let is_kept = self.needs_exactly(coins, presses);
        if !is_kept {
            walls.iter().for_each(|&cell| self.toggle(cell));
        }
        is_kept
    }

    fn needs_exactly(&self, coins: Coins, presses: u32) -> bool {
        solve_from(&self.grid, coins, presses).is_some_and(|found| found.len() == presses as usize)
    }

    /// Whether some 3 x 3 block inside the rim is all wall. Such an area looks like wasted space.
    fn has_solid_block(&self) -> bool {
        self.cells_inside(2).any(|cell| self.floor_around(cell) == 0)
    }

    /// The cells that have at least `margin` others between them and each edge.
    fn cells_inside(&self, margin: isize) -> impl Iterator<Item = Point> + use<> {
        let columns = margin..self.width - margin;
        (margin..self.height - margin).flat_map(move |row| columns.clone().map(move |c| (row, c)))
    }

    /// How many of a cell's neighbours lie outside the grid: 0 inside, 1 on the rim, 2 in a corner.
    fn sides_on_the_edge(&self, cell: Point) -> usize {
        neighbors(cell).filter(|&next| self.spot(next).is_none()).count()
    }

    /// The floor cells in the 3 x 3 block around a cell.
    fn floor_around(&self, (row, column): Point) -> usize {
        let block = (-1..=1).flat_map(|r| (-1..=1).map(move |c| (row + r, column + c)));
        block.filter(|&cell| self.is_floor(cell)).count()
    }

    fn twin(&self, (row, column): Point) -> Point {
        (row, column + self.shift)
    }

    fn spot(&self, (row, column): Point) -> Option<Spot> {
        let row = if self.is_upside_down { self.height - 1 - row } else { row };
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        self.grid.spot_at(row.try_into().ok()?, column.try_into().ok()?)
    }

    fn is_floor(&self, cell: Point) -> bool {
        self.spot(cell).is_some_and(|spot| self.grid.is_floor(spot))
    }

    fn toggle(&mut self, cell: Point) {
        self.grid.toggle(self.spot(cell).expect("only cells of the grid are changed"));
    }

    fn toggle_with_twin(&mut self, cell: Point) {
        self.toggle(cell);
        self.toggle(self.twin(cell));
    }
}

fn neighbors((row, column): Point) -> impl Iterator<Item = Point> {
    SIDES.into_iter().map(move |(down, across)| (row + down, column + across))
}
