//! A validated grid, and how coins move on it.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::error::{Error, Result, grouped};

pub const MAX_CELLS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Up,
    Down,
    Left,
    Right,
}

impl Press {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const OUTSIDE: u8 = b' ';

/// Floor or wall. One lookup, because two comparisons would branch on which it is.
const IS_PLAIN: [bool; 256] = {
    let mut plain = [false; 256];
    (plain[FLOOR as usize], plain[WALL as usize]) = (true, true);
    plain
};

/// A place in [`Grid::cells`].
pub type Spot = u32;

pub type Coins = [Spot; 2];

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    On(Coins),
    /// Exactly one coin has fallen.
    Won,
    /// Both have.
    Lost,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Row by row, with a margin of `OUTSIDE`. Each row's right margin is the next one's left.
    cells: Vec<u8>,
    stride: usize,
    coins: SmallVec<[Spot; 2]>,
}

impl Grid {
    /// Reads rows, skipping blank ones. Letter case and white space around a row do not matter.
    /// The grid may still lack its coins: see [`Grid::coins`].
    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let rows = rows.into_iter();
        let expected_rows = rows.size_hint().0;
        let mut grid = Self { cells: Vec::new(), stride: 0, coins: SmallVec::new() };
        let mut area = 0;
        for (index, text) in rows.enumerate() {
            let is_bare = |end: Option<&u8>| end.is_some_and(u8::is_ascii_graphic);
            let is_clean = is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last());
            let row = if is_clean { text } else { text.trim() };
            area += row.len();
            if area > MAX_CELLS {
                return Err(too_large());
            }
            if row.is_empty() {
                continue;
            }
            if grid.stride == 0 {
                grid.stride = row.len() + 1;
                grid.cells.reserve(MAX_CELLS.min(grid.stride.saturating_mul(expected_rows + 2)));
                grid.cells.resize(grid.stride, OUTSIDE);
            }
            grid.push_row(row, text).map_err(|error| error.in_row(index))?;
        }
        if grid.stride == 0 {
            return Err(Error::invalid("the grid is empty"));
        }
        grid.cells.resize(grid.cells.len() + grid.stride, OUTSIDE);
        Ok(grid)
    }

    fn push_row(&mut self, row: &str, untrimmed: &str) -> Result<()> {
        let first = self.cells.len();
        self.cells.extend_from_slice(row.as_bytes());
        self.cells.push(OUTSIDE);
        // Most rows have no coin, and a test with no early exit can look at many bytes at once.
        let all_plain = |bytes: &[u8]| {
            bytes.iter().fold(true, |all, &byte| all & (byte == FLOOR || byte == WALL))
        };
        let (chunks, _) = row.as_bytes().as_chunks::<16>();
        let is_plain = row.as_bytes().last_chunk::<16>().is_some_and(|last| all_plain(last))
            && chunks.iter().all(|chunk| all_plain(chunk));
        let mut rest = row.bytes().enumerate().take(if is_plain { 0 } else { row.len() });
        while let Some((column, byte)) = rest.find(|&(_, byte)| !IS_PLAIN[usize::from(byte)]) {
            let is_coin = byte.eq_ignore_ascii_case(&b'o');
            if is_coin && self.coins.len() < 2 {
                self.coins.push((first + column) as Spot);
                self.cells[first + column] = FLOOR;
                continue;
            }
            let rule = if is_coin { "has exactly two coins" } else { "holds only ., # and o" };
            let indent = untrimmed.chars().take_while(|c| c.is_whitespace()).count();
            let character = row[column..].chars().next().unwrap_or_default();
            return Err(Error::invalid_at(
                indent + column,
                format!("unexpected {character:?}; a grid {rule}"),
            ));
        }
        let (found, wanted) = (row.len(), self.stride - 1);
        if found != wanted {
            return Err(Error::invalid(format!(
                "this row has {found} cells but the first has {wanted}"
            )));
        }
        Ok(())
    }

    pub fn has_coins(&self) -> bool {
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

    /// Its rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.cells.len() / self.stride - 2, self.stride - 1)
    }

    /// More than any spot.
    pub fn spots(&self) -> usize {
        self.cells.len()
    }

    pub fn floor(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.cells).filter_map(|(spot, &cell)| (cell == FLOOR).then_some(spot))
    }

    /// Whether a coin can fall anywhere at all.
    pub fn has_exit(&self) -> bool {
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
    pub fn coordinates(&self, spot: Spot) -> (usize, usize) {
        (spot as usize / self.stride - 1, spot as usize % self.stride)
    }

    /// The rows, without the coins.
    pub fn rows(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.cells);
        text.split_whitespace().map(String::from).collect()
    }

    /// The position at the start and after each press.
    pub fn positions(&self, presses: &[Press]) -> Result<Vec<Position>> {
        if presses.len() > MAX_CELLS {
            let limit = grouped(MAX_CELLS);
            return Err(Error::too_large(format!(
                "a route may have at most {limit} presses; no shortest one has more"
            )));
        }
        let mut positions = vec![Position::On(self.coins()?)];
        for (index, &press) in presses.iter().enumerate() {
            let Position::On(coins) = positions[index] else {
                let name = press.name();
                return Err(Error::invalid(format!(
                    "press {index} ({name}) comes after a coin has fallen"
                )));
            };
            positions.push(self.after(coins, press));
        }
        Ok(positions)
    }

    /// Where each coin stands at the start and after each press, for as long as it is on the grid.
    pub fn routes(&self, presses: &[Press]) -> Result<[Vec<Spot>; 2]> {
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

/// For making new grids.
impl Grid {
    /// All floor, with no coins.
    pub fn open(rows: usize, columns: usize) -> Self {
        Self::parse(vec![".".repeat(columns).as_str(); rows]).expect("a size that is allowed")
    }

    /// Turns a wall into floor, or floor into a wall.
    pub fn toggle(&mut self, spot: Spot) {
        self.cells[spot as usize] ^= FLOOR ^ WALL;
    }

    pub fn is_floor(&self, spot: Spot) -> bool {
        self.cells[spot as usize] == FLOOR
    }

    /// The same size, and all wall.
    pub fn walled_up(&self) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell == FLOOR { WALL } else { cell });
        Self { cells: cells.collect(), stride: self.stride, coins: SmallVec::new() }
    }
}

pub fn too_large() -> Error {
    let limit = grouped(MAX_CELLS);
    Error::too_large(format!("a grid may have at most {limit} cells; use a smaller one"))
}
