//! Parses and validates the text of a board.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::board::Board;
use crate::MAX_TEXT;
use crate::error::{Error, Result, grouped};

/// The longest board. Every cost on it fits 32 bits with room to spare.
pub(crate) const MAX_CELLS: usize = 10_000_000;

/// Reads a board. Letter case and white space around it do not matter.
#[inline]
pub fn parse(text: &str) -> Result<Board> {
    parse_row(Some(text.as_bytes()))
}

/// Reads one row of a column, which may be missing.
#[inline]
pub(crate) fn parse_row(row: Option<&[u8]>) -> Result<Board> {
    let mut board = Board::default();
    parse_over(&mut board, row)?;
    Ok(board)
}

/// Parses one row of a column into `board`, whose contents are meaningless after an error. It works in
/// place because returning a new board for each row would take as long as parsing it.
#[inline]
pub(crate) fn parse_over(board: &mut Board, row: Option<&[u8]>) -> Result<()> {
    let bytes = row.ok_or_else(|| Error::invalid("the board is missing or is not text"))?;
    pack(board, bytes).map_or_else(|| parse_untidy(board, bytes), Ok)
}

fn parse_untidy(board: &mut Board, bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_TEXT {
        return Err(too_long());
    }
    let text = String::from_utf8_lossy(bytes);
    pack(board, text.trim().as_bytes()).ok_or_else(|| explain(&text))
}

/// Parses a target, and checks that it is as long as `start`.
pub(crate) fn parse_target(row: Option<&[u8]>, start: &Board) -> Result<Board> {
    let target = parse_row(row).map_err(|error| error.about("the target"))?;
    let (wanted, found) = (start.length(), target.length());
    if wanted != found {
        let cause = format!("the target has {found} cells but the board has {wanted}");
        return Err(Error::invalid(cause));
    }
    Ok(target)
}

/// The number of tiles on a board of `length` cells. Fails if that length is not allowed.
pub(crate) fn tiles_in(length: usize) -> Result<usize> {
    match length {
        0 => Err(Error::invalid("length must be at least 1: it counts the frog")),
        1..=MAX_CELLS => Ok(length - 1),
        _ => Err(too_long()),
    }
}

pub(crate) fn too_long() -> Error {
    let limit = grouped(MAX_CELLS);
    Error::too_large(format!("a board may have at most {limit} cells; use a shorter one"))
}

/// Packs `cells` into `board` as bits. Returns `None` unless they are exactly a valid board.
#[inline]
fn pack(board: &mut Board, cells: &[u8]) -> Option<()> {
    if cells.len() > MAX_CELLS {
        return None;
    }
    dispatch!(Level::new(), simd => pack_with(simd, board, cells))
}

#[inline(always)]
fn pack_with<S: Simd>(simd: S, board: &mut Board, cells: &[u8]) -> Option<()> {
    let tiles = cells.len().checked_sub(1)?;
    let mut padded = [b'W'; 16];
    let cells = if cells.len() < 16 {
        padded[..cells.len()].copy_from_slice(cells);
        &padded
    } else {
        cells
    };

    let words = &mut board.words;
    words.clear();
    let mut frog = None;
    for first in (0..cells.len()).step_by(64) {
        let (black, others) = classify(simd, cells, first);
        let mut word = black;
        if frog.is_some() {
            // After the frog, a tile's index is one less than its cell's, so shift the bits down by
            // one.
            *words.last_mut()? |= black << 63;
            word >>= 1;
        }
        if others != 0 {
            let cell = first + others.trailing_zeros() as usize;
            if !others.is_power_of_two()
                || cells[cell] | 0x20 != b'f'
                || frog.replace(cell).is_some()
            {
                return None;
            }
            word = black & (others - 1) | (black & !(others - 1)) >> 1;
        }
        words.push(word);
    }
    words.truncate(tiles.div_ceil(64));
    (board.tiles, board.frog) = (tiles, frog?);
    Some(())
}

/// Classifies up to 64 cells from index `first`. Returns a bit mask of the black tiles, and one of the
/// cells that are not tiles (the frog, or invalid characters).
#[inline(always)]
fn classify<S: Simd>(simd: S, cells: &[u8], first: usize) -> (u64, u64) {
    let (mut black, mut others) = (0, 0);
    for offset in [0, 16, 32, 48] {
        if first + offset < cells.len() {
            // The last load starts early to stay in bounds. The shifts drop the cells that it reads
            // twice.
            let start = (first + offset).min(cells.len() - 16);
            let repeated = first + offset - start;
            let lower = u8x16::from_slice(simd, &cells[start..start + 16]) | 0x20;
            let is_black = lower.simd_eq(b'b');
            let is_tile = is_black | lower.simd_eq(b'w');
            black |= is_black.to_bitmask() >> repeated << offset;
            others |= (is_tile.to_bitmask() ^ 0xFFFF) >> repeated << offset;
        }
    }
    (black, others)
}

/// Builds the error that says why `text` is not a valid board.
#[cold]
fn explain(text: &str) -> Error {
    let cells = text.trim();
    if cells.len() > MAX_CELLS {
        return too_long();
    }
    let indent = text.chars().take_while(|c| c.is_whitespace()).count();
    let mut has_frog = false;
    for (position, character) in (indent..).zip(cells.chars()) {
        let rule = match character.to_ascii_uppercase() {
            'B' | 'W' => continue,
            'F' if !std::mem::replace(&mut has_frog, true) => continue,
            'F' => "a board has exactly one frog",
            _ => "a board holds only B, W and F",
        };
        return Error::invalid_at(position, format!("unexpected {character:?}; {rule}"));
    }
    Error::invalid(match cells {
        "" => "the board is empty; it needs at least the frog, F",
        _ => "the board has no frog; it needs exactly one F",
    })
}
