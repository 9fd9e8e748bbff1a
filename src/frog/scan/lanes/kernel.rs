//! Scans a group of boards in parallel, with one board in each one-byte lane of a SIMD vector.
//!
//! Lanes read different tiles, but all must execute the same instructions. So every lane tries the
//! edges of every tile, and a *bar* disables the edges that do not apply to it. A bar is a vector with
//! 0 in the lanes that may take an edge, and 255 in the others. If three lanes read `B`, `W` and `B`,
//! the bar for black edges is `[0, 255, 0]`. Adding it saturates the middle lane's cost, so the edge
//! cannot win there.
//!
//! For each gap, [`scan`] does three things:
//!
//! 1. It builds a bar for each tile that an edge might read.
//! 2. It calls [`read_gap`], which tries every edge in every lane. Which edges exist depends on the side
//!    of the gap on which the frog starts, so there is one compiled version for each side.
//! 3. It records the answers of the lanes whose boards end at this gap.
//!
//! `BOARDS` is the number of boards in a lane: 1 for a board to solve, and 2 for a board and its target.
//! On a first reading, take it to be 1 and skip [`read_mixed_gap`].

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch, prelude::*};
use seq_macro::seq;

use crate::frog::board::Board;
use crate::frog::scan::{MAX_SHORT_TILES, byte_costs::NO_RUN};
use crate::frog::table::symbol::{Gap, Side, Tile};
use crate::frog::table::{SLOTS, SOLVED, TARGET, Table, slot};

/// The number of lanes in the widest vectors. A group uses only as many as this CPU's vectors have.
const MAX_LANES: usize = 64;

/// With fewer boards than this, it is quicker to solve them one by one.
pub const WORTH_A_PASS: usize = 6;

pub fn lanes(level: Level) -> usize {
    fn of<S: Simd>(_: S) -> usize {
        S::u8s::LEN
    }
    dispatch!(level, simd => of(simd))
}

/// The boards for one pass of the kernel. Each lane has an id, by which the caller recognizes its
/// answer. Boards without targets must all have their frog in the same gap.
pub struct Group<const BOARDS: usize> {
    pub filled: usize,
    ids: [usize; MAX_LANES],
    tile_counts: [u8; MAX_LANES],
    frogs: [[u8; MAX_LANES]; BOARDS],
    /// The tiles, indexed by board and then by lane. A byte holds eight, and the last gap needs a spare
    /// byte.
    bytes: [[[u8; MAX_SHORT_TILES / 8 + 1]; MAX_LANES]; BOARDS],
}

impl<const BOARDS: usize> Group<BOARDS> {
    pub const EMPTY: Self = Self {
        filled: 0,
        ids: [0; _],
        tile_counts: [0; _],
        frogs: [[0; _]; _],
        bytes: [[[0; _]; _]; _],
    };

    #[inline]
    pub fn push(&mut self, id: usize, boards: [&Board; BOARDS]) {
        let lane = self.filled % MAX_LANES;
        self.ids[lane] = id;
        self.tile_counts[lane] = boards[0].tiles() as u8;
        for (which, board) in boards.into_iter().enumerate() {
            self.frogs[which][lane] = board.frog() as u8;
            let chunks = self.bytes[which][lane].as_chunks_mut().0;
            for (bytes, word) in chunks.iter_mut().zip(board.words()) {
                *bytes = word.to_le_bytes();
            }
        }
        self.filled += 1;
    }

    /// The first board of a lane.
    pub fn board(&self, lane: usize) -> Board {
        let words = self.bytes[0][lane].as_chunks().0.iter().copied().map(u64::from_le_bytes);
        Board::new(words.collect(), self.tile_counts[lane].into(), self.frogs[0][lane].into())
    }

    /// Each lane's id, with its fewest moves or `None` if another kernel must find them.
    pub fn answers(&self, level: Level) -> impl Iterator<Item = (usize, Option<u32>)> {
        let moves = match self.filled {
            ..WORTH_A_PASS => [NO_RUN; MAX_LANES],
            _ => dispatch!(level, simd => scan(simd, self)),
        };
        let exact = moves.into_iter().map(|moves| (moves < NO_RUN).then_some(moves.into()));
        self.ids[..self.filled].iter().copied().zip(exact)
    }
}

const fn table(boards: usize) -> &'static Table {
    if boards == 1 { &SOLVED } else { &TARGET }
}

/// The number of values that [`pair`] can return.
const PAIRS: usize = 9;

/// Combines a value for the board and one for its target into one index.
///
/// A symbol has a [`Tile`] and a [`Side`] for each of the two boards, and both types have three values.
/// So this serves for a pair of tiles and for a pair of sides. Without a target, `of_target` is 0.
const fn pair(of_board: usize, of_target: usize) -> usize {
    of_board + 3 * of_target
}

/// Returns each lane's fewest moves, or [`NO_RUN`] if they do not fit in a byte. Costs only grow,
/// so any smaller result is exact.
#[inline(always)]
fn scan<S: Simd, const BOARDS: usize>(simd: S, group: &Group<BOARDS>) -> [u8; MAX_LANES] {
    let load = |bytes: &[u8; MAX_LANES]| S::u8s::from_slice(simd, &bytes[..S::u8s::LEN]);
    let (zero, no_run) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, NO_RUN));
    let last_gaps = load(&group.tile_counts);
    let (shortest, longest) = span(&group.tile_counts[..group.filled]).into_inner();
    let frogs = [load(&group.frogs[0]), load(&group.frogs[BOARDS - 1])];
    let spans = [0, BOARDS - 1].map(|which| span(&group.frogs[which][..group.filled]));

    // `costs[slot]` has that state's cost in every lane. At first only the start can be reached.
    let (mut costs, mut next) = (&mut [no_run; SLOTS], &mut [no_run; SLOTS]);
    costs[0] = zero;
    let mut scratch = [no_run; SLOTS];
    let mut answers = no_run;
    // For each board of each lane, the byte of eight tiles that holds the current gap's tile.
    let mut bytes = [zero; BOARDS];
    for gap in 0..=longest {
        // Each board gets three bars, which let through the lanes that read white, that read black, and
        // that are at their last gap. From that gap on, a lane also reads stale colours. That is harmless,
        // because only the last gap's own edges reach the finish.
        let end_bar = last_gaps.simd_eq(gap).select(zero, no_run);
        let mut tile_bars = [[zero; 3]; 2];
        for which in 0..BOARDS {
            if gap % 8 == 0 {
                let byte = |lane: usize| group.bytes[which][lane][usize::from(gap / 8)];
                bytes[which] = S::u8s::from_fn(simd, byte);
            }
            let is_white = (bytes[which] & (1 << (gap % 8))).simd_eq(0);
            tile_bars[which] =
                [is_white.select(zero, no_run), is_white.select(no_run, zero), end_bar];
        }
        // An edge reads a pair of tiles, and is barred in a lane if either of them is wrong there.
        let mut bars = [zero; PAIRS];
        for (tiles, bar) in bars.iter_mut().enumerate() {
            *bar = tile_bars[0][tiles % 3] | tile_bars[1][tiles / 3];
        }

        let reading = Reading::<S> { simd, gap, bars, may_end: gap >= shortest };
        if BOARDS == 1 {
            let side = Side::of(group.frogs[0][0].into(), gap.into());
            read_gap::<S, BOARDS>(&reading, pair(side as usize, 0), costs, next);
        } else {
            read_mixed_gap::<S, BOARDS>(&reading, frogs, &spans, costs, next, &mut scratch);
        }
        if reading.may_end {
            answers = answers.min(next[table(BOARDS).finish_slot()] | end_bar);
        }
        std::mem::swap(&mut costs, &mut next);
    }
    let mut moves = [NO_RUN; MAX_LANES];
    answers.store_slice(&mut moves[..S::u8s::LEN]);
    moves
}

/// For each slot, its cost in every lane.
type Costs<S> = [<S as Simd>::u8s; SLOTS];

/// What the lanes read at one gap.
#[derive(Clone, Copy)]
struct Reading<S: Simd> {
    simd: S,
    gap: u8,
    /// The bar for each [`pair`] of tiles.
    bars: [S::u8s; PAIRS],
    /// Whether this can be the last gap of some lane.
    may_end: bool,
}

/// Reads one gap with the code that was compiled for this [`pair`] of sides.
#[inline(always)]
fn read_gap<S: Simd, const BOARDS: usize>(
    reading: &Reading<S>,
    sides: usize,
    costs: &Costs<S>,
    next: &mut Costs<S>,
) {
    seq!(SIDES in 0..9 {
        if SIDES == sides {
            Unrolled::<BOARDS, SIDES>::take(reading, costs, next);
        }
    });
}

/// Reads one gap of boards with targets, whose frogs may be on different sides in different lanes.
///
/// Say that three lanes have their frogs in gaps 3, 3 and 5, and that we are reading gap 3. The frog is
/// here in the first two lanes, and to the right in the third. So we read the gap as "right" with the
/// extra bar `[255, 255, 0]`, and as "here" with `[0, 0, 255]`. Each lane is barred in all
/// passes but its own, so the minimum of the results has the right costs for every lane. The targets'
/// frogs work in the same way, which makes one pass for each pair of sides that may occur.
///
/// `frogs` has each lane's frog, and `spans` their range: first for the boards, then for the targets.
#[inline(always)]
fn read_mixed_gap<S: Simd, const BOARDS: usize>(
    reading: &Reading<S>,
    frogs: [S::u8s; 2],
    spans: &[RangeInclusive<u8>; 2],
    costs: &Costs<S>,
    next: &mut Costs<S>,
    scratch: &mut Costs<S>,
) {
    let mut is_first = true;
    for target_side in sides_at(reading.gap, &spans[1]) {
        for board_side in sides_at(reading.gap, &spans[0]) {
            let other_lanes =
                side_bar(reading, frogs[0], board_side) | side_bar(reading, frogs[1], target_side);
            let mut barred = *reading;
            for bar in &mut barred.bars {
                *bar |= other_lanes;
            }
            // Most gaps need only one pass, so the first one writes straight to `next`.
            let result = if is_first { &mut *next } else { &mut *scratch };
            read_gap::<S, BOARDS>(&barred, pair(board_side, target_side), costs, result);
            if !std::mem::take(&mut is_first) {
                for (least, cost) in next.iter_mut().zip(&*scratch) {
                    *least = (*least).min(*cost);
                }
            }
        }
    }
}

/// Returns a bar that disables the lanes whose frog is not on `side`, an index into [`Side::ALL`].
#[inline(always)]
fn side_bar<S: Simd>(reading: &Reading<S>, frogs: S::u8s, side: usize) -> S::u8s {
    let is_there = match Side::ALL[side] {
        Side::Right => frogs.simd_gt(reading.gap),
        Side::Here => frogs.simd_eq(reading.gap),
        Side::Left => frogs.simd_lt(reading.gap),
    };
    is_there.select(S::u8s::splat(reading.simd, 0), S::u8s::splat(reading.simd, NO_RUN))
}

#[inline(always)]
fn span(values: &[u8]) -> RangeInclusive<u8> {
    let all = values.iter().copied();
    all.clone().fold(u8::MAX, u8::min)..=all.fold(0, u8::max)
}

/// The sides of `gap` on which a frog in the range `frogs` can be, as indices into [`Side::ALL`].
#[inline(always)]
fn sides_at(gap: u8, frogs: &RangeInclusive<u8>) -> RangeInclusive<usize> {
    let side = |frog: &u8| Side::of((*frog).into(), gap.into()) as usize;
    // `Side::Right` comes first, so the rightmost frog has the lowest index.
    side(frogs.end())..=side(frogs.start())
}

/// The edges for one [`pair`] of sides, picked out at compile time.
struct Unrolled<const BOARDS: usize, const SIDES: usize>;

/// An edge in the form that [`Unrolled`] uses. `from` and `to` are slots.
#[derive(Clone, Copy)]
struct LaneLink {
    from: usize,
    to: usize,
    cost: u8,
    /// The [`pair`] of tiles that the edge reads, which selects its bar.
    tiles: usize,
    /// Whether this is the first link into slot `to`. The first link overwrites the slot's stale value,
    /// and later ones take the minimum. A final link may be skipped, so it never counts as first.
    is_first: bool,
    /// Whether the edge reads a board's last gap. Such links are skipped until some lane reaches its
    /// end.
    is_final: bool,
}

impl<const BOARDS: usize, const SIDES: usize> Unrolled<BOARDS, SIDES> {
    /// The links for these sides, padded with `None`, and a bit mask of the slots that some link
    /// overwrites (see [`LaneLink::is_first`]). The build fails if the array is too short.
    const LINKS_AND_MASK: ([Option<LaneLink>; 240], u64) = {
        let edges = table(BOARDS).edges;
        let (mut links, mut reached) = ([None; _], 0);
        let (mut index, mut count) = (0, 0);
        while index < edges.len() {
            let edge = edges[index];
            let (start, target) = (Gap::start_of(edge.symbol), Gap::target_of(edge.symbol));
            if pair(start.frog as usize, target.frog as usize) == SIDES {
                let (from, to) = (slot(edge.from, SLOTS), slot(edge.to, SLOTS));
                let tiles = pair(start.tile as usize, target.tile as usize);
                let is_final = matches!(start.tile, Tile::End);
                let is_first = !is_final && reached >> to & 1 == 0;
                links[count] =
                    Some(LaneLink { from, to, cost: edge.cost, tiles, is_first, is_final });
                reached |= (is_first as u64) << to;
                count += 1;
            }
            index += 1;
        }
        (links, reached)
    };
    const LINKS: [Option<LaneLink>; 240] = Self::LINKS_AND_MASK.0;
    const OVERWRITTEN: u64 = Self::LINKS_AND_MASK.1;

    /// Reads one gap. The loop is unrolled at compile time into an `add` and a `min` for each link.
    #[inline(always)]
    fn take<S: Simd>(reading: &Reading<S>, costs: &Costs<S>, next: &mut Costs<S>) {
        let (bars, may_end) = (&reading.bars, reading.may_end);
        // `next` holds stale costs. Reset the slots that no link will overwrite.
        seq!(SLOT in 0..64 {
            if const { Self::OVERWRITTEN & (1_u64.rotate_left(SLOT)) == 0 } {
                next[SLOT] = S::u8s::splat(reading.simd, NO_RUN);
            }
        });
        seq!(INDEX in 0..240 {
            if let Some(LaneLink { from, to, cost, tiles, is_first, is_final }) = const { Self::LINKS[INDEX] } && (may_end || !is_final) {
                // A bar is 0 or 255, so `|` gives the link's cost in open lanes and 255 in the others.
                let cost = costs[from].saturating_add(bars[tiles] | cost);
                next[to] = if is_first { cost } else { cost.min(next[to]) };
            }
        });
    }
}
