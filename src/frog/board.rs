//! A board and the rules for moving on it.

use std::fmt;

use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    WalkLeft,
    WalkRight,
    HopLeft,
    HopRight,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::WalkLeft, Self::WalkRight, Self::HopLeft, Self::HopRight];
    pub const NAMES: [&str; 4] = ["walk_left", "walk_right", "hop_left", "hop_right"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// Tile `i` is black when bit `i % 64` of word `i / 64` is set. Bits past the last tile are clear.
pub type Words = SmallVec<[u64; 2]>;

/// A row of tiles with the frog taken out: it stands in a gap, and gap `g` is just left of tile `g`.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) words: Words,
    pub(super) tiles: usize,
    pub(super) frog: usize,
}

impl Board {
    /// Takes the first `tiles` bits of `words`, padded with white.
    #[inline]
    pub fn new(mut words: Words, tiles: usize, frog: usize) -> Self {
        debug_assert!(frog <= tiles);
        if words.len() != tiles.div_ceil(64) {
            words.resize(tiles.div_ceil(64), 0);
        }
        if let Some(last) = words.last_mut() {
            *last &= u64::MAX >> (tiles.wrapping_neg() % 64);
        }
        Self { words, tiles, frog }
    }

    /// Board number `index` among those with `tiles` tiles. The low `tiles` bits of `index` are the
    /// colours, and the higher bits are the frog's gap.
    pub fn nth(tiles: usize, index: u64) -> Self {
        Self::new(smallvec![index], tiles, (index >> tiles) as usize)
    }

    /// The inverse of [`Board::nth`].
    pub fn index(&self) -> u64 {
        (self.frog as u64) << self.tiles | self.words.first().unwrap_or(&0)
    }

    /// The number of boards with `tiles` tiles, saturating at `u64::MAX`.
    pub fn count(tiles: usize) -> u64 {
        (tiles as u64 + 1).saturating_mul(1 << tiles.min(63))
    }

    /// Like [`Board::count`], as a float. It is infinite past a thousand tiles or so.
    pub fn rough_count(tiles: usize) -> f64 {
        (0..tiles).fold(tiles as f64 + 1.0, |count, _| 2.0 * count)
    }

    /// Every board with `tiles` tiles.
    pub fn all(tiles: usize) -> impl Iterator<Item = Self> {
        (0..Self::count(tiles)).map(move |index| Self::nth(tiles, index))
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn tiles(&self) -> usize {
        self.tiles
    }

    /// The number of cells, which counts the frog's.
    pub fn length(&self) -> usize {
        self.tiles + 1
    }

    pub fn frog(&self) -> usize {
        self.frog
    }

    pub fn is_black(&self, tile: usize) -> bool {
        self.words[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub(crate) fn paint(&mut self, tile: usize, black: bool) {
        let word = &mut self.words[tile / 64];
        *word = *word & !(1 << (tile % 64)) | u64::from(black) << (tile % 64);
    }

    /// The board read from right to left, which needs the same number of moves.
    pub fn mirrored(&self) -> Self {
        // Reversing all the bits puts the unused ones of the last word in front, so shift those out.
        let reversed =
            |index| self.words.iter().rev().nth(index).map_or(0, |word| word.reverse_bits());
        let word = |index| {
            let both = u128::from(reversed(index)) | u128::from(reversed(index + 1)) << 64;
            (both >> (self.tiles.wrapping_neg() % 64)) as u64
        };
        Self::new((0..self.words.len()).map(word).collect(), self.tiles, self.tiles - self.frog)
    }

    /// Makes a move. Returns `false`, and changes nothing, if the frog would leave the board.
    #[inline(always)]
    pub fn apply(&mut self, step: Move) -> bool {
        let offset = [-1, 1, -2, 2][step as usize];
        let landing = self.frog.wrapping_add_signed(offset);
        if landing > self.tiles {
            return false;
        }
        // A hop swaps two tiles and flips one. Swapping two bits means toggling both if they differ.
        // For a walk, `first` equals `second`, so no tile changes. The code avoids branches because
        // moves are hard to predict.
        let first = self.frog.min(landing);
        let second = self.frog.max(landing) - 1;
        let words = &mut self.words[..];
        let differ = (words[first / 64] >> (first % 64) ^ words[second / 64] >> (second % 64)) & 1;
        words[first / 64] ^= (differ ^ u64::from(step == Move::HopRight)) << (first % 64);
        words[second / 64] ^= (differ ^ u64::from(step == Move::HopLeft)) << (second % 64);
        self.frog = landing;
        true
    }

    /// Formats the board as text. It overwrites `cells`, so that callers can reuse one buffer.
    pub fn format_into<'a>(&self, cells: &'a mut Vec<u8>) -> &'a str {
        cells.clear();
        let bytes = self.words.iter().flat_map(|word| word.to_le_bytes());
        for byte in bytes.take(self.tiles.div_ceil(8)) {
            cells.extend([0, 1, 2, 3, 4, 5, 6, 7].map(|bit| b"WB"[usize::from(byte >> bit & 1)]));
        }
        cells.truncate(self.tiles);
        cells.insert(self.frog, b'F');
        str::from_utf8(cells).expect("cells are ASCII")
    }

    pub fn text(&self) -> String {
        let mut cells = Vec::with_capacity(self.tiles + 8);
        self.format_into(&mut cells);
        String::from_utf8(cells).expect("cells are ASCII")
    }

    /// Updates the board's text after one move. `cells` is the text from before the move, and `from` is
    /// where the frog was. Only the frog's old cell and its new cell change.
    #[inline]
    pub(crate) fn update_text(&self, cells: &mut [u8], from: usize) {
        let tile = from - usize::from(from > self.frog);
        cells[from] = b"WB"[usize::from(self.is_black(tile))];
        cells[self.frog] = b'F';
    }

    /// Every legal move, with the board it leads to.
    pub fn neighbors(&self) -> impl Iterator<Item = (Move, Self)> {
        Move::ALL.into_iter().filter_map(|step| {
            let mut next = self.clone();
            next.apply(step).then_some((step, next))
        })
    }
}

// This is not derived, because `SmallVec` would clone element by element.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self { words: Words::from_slice(&self.words), ..*self }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}
