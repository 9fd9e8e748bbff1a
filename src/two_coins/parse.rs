//! Reading a grid from text.

use smallvec::SmallVec;

use super::grid::{FLOOR, Grid, MAX_CELLS, OUTSIDE, Spot, WALL};
use crate::error::{Error, Result, ensure_memory, grouped};

/// Whether a byte is floor or wall. This is looked up, because two comparisons would need a
/// branch.
const IS_PLAIN: [bool; 256] = {
    let mut plain = [false; 256];
    (plain[FLOOR as usize], plain[WALL as usize]) = (true, true);
    plain
};

impl Grid {
    /// Reads a user's grid that is one string.
    pub(crate) fn from_text(text: &str) -> Result<Self> {
        Self::from_rows(text.split(if text.contains('\n') { '\n' } else { '\r' }), true)
    }

    /// Reads a user's rows, which must be indented alike.
    #[inline]
    pub(crate) fn from_rows<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
        is_one_string: bool,
    ) -> Result<Self> {
        check_indentation(rows.clone(), is_one_string)?;
        let grid = Self::parse(rows)?;
        // This is enough to search the grid, and to return a path or its rows.
        ensure_memory(grid.spots() * 40).map(|()| grid)
    }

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
        // Most rows have no coin, so check for that first. Without an early exit, the check can be
        // vectorized.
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
}

pub(crate) fn too_large() -> Error {
    let limit = grouped(MAX_CELLS);
    Error::too_large(format!("a grid may have at most {limit} cells; use a smaller one"))
}

/// Refuses rows that are indented unevenly. The parser drops indentation, but other puzzle formats use
/// leading spaces for empty cells, so the author may have had a different grid in mind.
///
/// A triple-quoted string often starts right after its quotes and indents all later lines. With
/// `is_one_string`, an unindented first line is therefore not compared.
fn check_indentation<'a>(rows: impl Iterator<Item = &'a str>, is_one_string: bool) -> Result<()> {
    let indents = rows.enumerate().filter_map(|(index, row)| match row.as_bytes().first() {
        Some(byte) if byte.is_ascii_graphic() => Some((index, "")),
        _ => Some((index, &row[..row.find(|c: char| !c.is_whitespace())?])),
    });
    let mut indents = indents.filter(|&found| !(is_one_string && found == (0, "")));
    let usual = indents.next().unwrap_or_default().1;
    indents.find(|(_, indent)| !indent.bytes().eq(usual.bytes())).map_or(Ok(()), |(row, _)| {
        let cause = "this row is indented differently from the one above; indent all rows alike, and \
                     write . for an empty cell";
        Err(Error::invalid(cause).in_row(row))
    })
}
