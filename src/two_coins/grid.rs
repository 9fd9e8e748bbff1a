//! A validated grid, and how coins move on it.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::error::{Error, Result};

pub(crate) const MAX_CELLS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Up,
    Down,
    Left,
    Right,
}

impl Press {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const NAMES: [&str; 4] = ["up", "down", "left", "right"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub(super) const FLOOR: u8 = b'.';
pub(super) const WALL: u8 = b'#';
pub(super) const OUTSIDE: u8 = b' ';

/// An index into [`Grid::cells`].
pub type Spot = u32;

pub type Coins = [Spot; 2];

/// The state of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    On(Coins),
    /// Exactly one coin has fallen.
    Won,
    /// Both coins have fallen.
    Lost,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The cells row by row, surrounded by a margin of `OUTSIDE`. One margin cell serves as both the
    /// right margin of a row and the left margin of the next.
    pub(super) cells: Vec<u8>,
    pub(super) stride: usize,
    pub(super) coins: SmallVec<[Spot; 2]>,
}

impl Grid {
    pub(crate) fn has_coins(&self) -> bool {
        !self.coins.is_empty()
    }

    pub fn coins(&self) -> Result<Coins> {
        let found = match self.coins[..] {
            [a, b] => return Ok([a, b]),
            [only] => {
                let (row, column) = self.coordinates(only);
                format!("only one, {row} down and {column} across from its top left cell")
            }
            _ => "none".into(),
        };
        Err(Error::invalid(format!("a grid has exactly two coins, but this one has {found}")))
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.cells.len() / self.stride - 2, self.stride - 1)
    }

    /// The number of cells including the margin, which is the length of an array that is indexed by
    /// spot.
    pub(crate) fn spots(&self) -> usize {
        self.cells.len()
    }

    pub fn floor(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.cells).filter_map(|(spot, &cell)| (cell == FLOOR).then_some(spot))
    }

    /// Whether a coin can fall anywhere at all.
    pub(crate) fn has_exit(&self) -> bool {
        let mut rows = self.cells[self.stride..self.cells.len() - self.stride].chunks(self.stride);
        let is_open = |row: Option<&[u8]>| row.is_some_and(|row| row.contains(&FLOOR));
        is_open(rows.next())
            || is_open(rows.next_back())
            || rows.any(|row| row[0] == FLOOR || row[self.stride - 2] == FLOOR)
    }

    /// Where a coin ends up after a press; `None` if it falls.
    #[inline]
    pub fn slide(&self, spot: Spot, press: Press) -> Option<Spot> {
        let stride = self.stride as i32;
        let next = spot.wrapping_add_signed([-stride, stride, -1, 1][press as usize]);
        let cell = self.cells[next as usize];
        (cell != OUTSIDE).then_some(select_unpredictable(cell == WALL, spot, next))
    }

    #[inline(always)]
    pub fn after(&self, coins: Coins, press: Press) -> Position {
        match [self.slide(coins[0], press), self.slide(coins[1], press)] {
            [Some(a), Some(b)] => Position::On([a, b]),
            [None, None] => Position::Lost,
            _ => Position::Won,
        }
    }

    /// Row and column, from 0.
    pub(crate) fn coordinates(&self, spot: Spot) -> (usize, usize) {
        (spot as usize / self.stride - 1, spot as usize % self.stride)
    }

    /// The inverse of [`Grid::coordinates`]; `None` outside the grid.
    pub(crate) fn spot_at(&self, row: usize, column: usize) -> Option<Spot> {
        let (rows, columns) = self.shape();
        (row < rows && column < columns).then(|| ((row + 1) * self.stride + column) as Spot)
    }

    /// The rows, without the coins.
    pub fn rows(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.cells);
        text.split_whitespace().map(String::from).collect()
    }

    /// Returns the position at the start and after each legal press. A press is illegal once a coin has
    /// fallen. The first such press ends the list, and its error is returned too.
    pub fn play(&self, presses: &[Press]) -> Result<(Vec<Position>, Option<Error>)> {
        let mut positions = vec![Position::On(self.coins()?)];
        for (index, &press) in presses.iter().enumerate() {
            let Position::On(coins) = positions[index] else {
                let cause =
                    format!("press {index} ({}) comes after a coin has fallen", press.name());
                return Ok((positions, Some(Error::invalid(cause))));
            };
            positions.push(self.after(coins, press));
        }
        Ok((positions, None))
    }

    /// Like [`Grid::play`], but an illegal press is a failure.
    pub(crate) fn positions(&self, presses: &[Press]) -> Result<Vec<Position>> {
        let (positions, illegal) = self.play(presses)?;
        illegal.map_or(Ok(positions), Err)
    }

    /// Where each coin stands at the start and after each press, for as long as it is on the grid.
    pub(crate) fn routes(&self, presses: &[Press]) -> Result<[Vec<Spot>; 2]> {
        self.positions(presses)?;
        Ok(self.coins()?.map(|coin| {
            let onward = presses.iter().scan(coin, |spot, &press| {
                *spot = self.slide(*spot, press)?;
                Some(*spot)
            });
            [coin].into_iter().chain(onward).collect()
        }))
    }
}

/// These methods are for generating grids.
impl Grid {
    /// All floor, with no coins.
    pub fn open(rows: usize, columns: usize) -> Self {
        Self::parse(vec![".".repeat(columns).as_str(); rows]).expect("a size that is allowed")
    }

    /// Turns a wall into floor, or floor into a wall.
    pub(crate) fn toggle(&mut self, spot: Spot) {
        self.cells[spot as usize] ^= FLOOR ^ WALL;
    }

    pub(crate) fn is_floor(&self, spot: Spot) -> bool {
        self.cells[spot as usize] == FLOOR
    }

    /// A grid of the same size in which every cell is a wall.
    pub(crate) fn walled_up(&self) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell == FLOOR { WALL } else { cell });
        Self { cells: cells.collect(), stride: self.stride, coins: SmallVec::new() }
    }
}
