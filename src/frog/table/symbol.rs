//! What the automaton reads: one symbol for each gap of the board.

use std::cmp::Ordering;

use crate::frog::board::{Board, Words};

/// The tile just right of a gap. The last gap has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    White,
    Black,
    End,
}

impl Tile {
    pub const fn coloured(black: bool) -> Self {
        if black { Self::Black } else { Self::White }
    }
}

/// Where the frog is, seen from a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Right,
    Here,
    Left,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Right, Self::Here, Self::Left];

    pub fn of(frog: usize, gap: usize) -> Self {
        match frog.cmp(&gap) {
            Ordering::Greater => Self::Right,
            Ordering::Equal => Self::Here,
            Ordering::Less => Self::Left,
        }
    }
}

/// One gap of one board, with its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub tile: Tile,
    pub frog: Side,
}

impl Gap {
    pub fn of(board: &Board, gap: usize) -> Self {
        let tile =
            if gap < board.tiles() { Tile::coloured(board.is_black(gap)) } else { Tile::End };
        let frog = Side::of(board.frog(), gap);
        Self { tile, frog }
    }

    /// The symbol for this gap when the goal is any solved board.
    pub const fn symbol(self) -> Symbol {
        self.frog as u8 * 3 + self.tile as u8
    }

    /// The symbol for this gap when it must become `target`.
    pub const fn symbol_towards(self, target: Self) -> Symbol {
        target.symbol() * 9 + self.symbol()
    }

    /// Decodes the starting board's gap from a symbol of either goal.
    pub const fn start_of(symbol: Symbol) -> Self {
        Self {
            tile: [Tile::White, Tile::Black, Tile::End][symbol as usize % 3],
            frog: Side::ALL[symbol as usize / 3 % 3],
        }
    }

    pub const fn target_of(symbol: Symbol) -> Self {
        Self::start_of(symbol / 9)
    }
}

pub type Symbol = u8;

/// The symbols that a gap can have, given the frog's side and whether it is the last gap.
pub fn symbols(frog: Side, is_last: bool) -> Vec<Symbol> {
    let tiles = if is_last { &[Tile::End][..] } else { &[Tile::White, Tile::Black] };
    tiles.iter().map(|&tile| Gap { tile, frog }.symbol()).collect()
}

impl Board {
    /// Builds the board that `symbols` describe. The last gap's symbol may be left out.
    pub(crate) fn from_symbols(symbols: impl Iterator<Item = Symbol>) -> Self {
        let (mut words, mut tiles, mut frog) = (Words::new(), 0, 0);
        for gap in symbols.map(Gap::start_of).filter(|gap| gap.tile != Tile::End) {
            words.resize(tiles / 64 + 1, 0);
            words[tiles / 64] |= u64::from(gap.tile == Tile::Black) << (tiles % 64);
            tiles += 1;
            frog += usize::from(gap.frog == Side::Right);
        }
        Self::new(words, tiles, frog)
    }
}

/// What the frog must achieve. Each goal has its own table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// No white tile between two black ones.
    Solved,
    /// A given board.
    Target,
}

impl Goal {
    pub const fn symbols(self) -> std::ops::Range<Symbol> {
        match self {
            Self::Solved => 0..9,
            Self::Target => 0..81,
        }
    }
}

/// A board, with an optional target of the same length. Without a target, the goal is any solved board.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub board: &'a Board,
    pub target: Option<&'a Board>,
}

impl Question<'_> {
    #[inline(always)]
    pub fn symbol(&self, gap: usize) -> Symbol {
        let start = Gap::of(self.board, gap);
        match self.target {
            None => start.symbol(),
            Some(target) => start.symbol_towards(Gap::of(target, gap)),
        }
    }
}
