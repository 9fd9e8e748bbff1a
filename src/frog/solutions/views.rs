//! Decides which hops in one gap's transition are detours.
//!
//! "Detours" in `docs/solutions.md` explains the method, and defines *view*, *stay* and *view code*. An
//! [`Effect`] says, for each two codes that a transition may receive, which two it passes on and how
//! many detours it has.

use std::sync::{LazyLock, Mutex, OnceLock};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::frog::board::Board;
use crate::frog::measures::inner_whites;
use crate::frog::table::events::{Event, events};
use crate::frog::table::symbol::{Gap, Side, Tile};
use crate::frog::table::{COMPLETE, Edge};

/// Where the nearest black tile is, looking one way.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Nowhere,
    Next,
    Further,
}

impl View {
    /// The view from one tile further back, where `tile` is now the adjacent tile.
    fn over(self, tile: Tile) -> Self {
        match (tile, self) {
            (Tile::Black, _) => Self::Next,
            (_, Self::Nowhere) => Self::Nowhere,
            _ => Self::Further,
        }
    }
}

/// The inner whites of a short row that stands for the real one: two tiles for each view, with the two
/// tiles of a hop between them. A hop raises this number exactly if it raises that of the real row.
fn inner_whites_around(views: [View; 2], [a, b]: [Tile; 2]) -> u32 {
    let (left, right) =
        ([0b00, 0b10, 0b01][views[0] as usize], [0b00, 0b01, 0b10][views[1] as usize]);
    inner_whites(&Board::nth(6, left | (a as u64) << 2 | (b as u64) << 3 | right << 4))
}

/// A list with one view for each stay, encoded as base-3 digits with the first stay in the lowest
/// digit. If a stay begins in mid-hop, its view is taken from behind the hop, and so ignores the hop's
/// two tiles.
pub type ViewCode = u8;
pub const VIEW_CODES: usize = 3_usize.pow(MAX_STAYS);
const MAX_STAYS: u32 = 3;

// The build fails if the complete table ever has a cut with more stays on one side.
const _: () = {
    let mut state = 0;
    while state < COMPLETE.states.len() {
        // `crossings` has one decimal digit for each crossing, and `2 * n - 1` crossings make `n` stays
        // on each side.
        assert!(COMPLETE.states[state].crossings < 10_u32.pow(2 * MAX_STAYS - 1));
        state += 1;
    }
};

fn view(code: ViewCode, stay: u32) -> View {
    [View::Nowhere, View::Next, View::Further][usize::from(code / 3_u8.pow(stay) % 3)]
}

fn code_of(views: &[View]) -> ViewCode {
    views.iter().rfold(0, |code, &view| 3 * code + view as u8)
}

/// The outcomes of a *segment* of a run: one or more consecutive edges.
///
/// It has two inputs: the left code at the segment's start (its left end), and the right code at its
/// end. It has three outputs: the left code at the end, the right code at the start, and the number
/// of detours.
#[derive(PartialEq, Eq, Hash)]
pub struct Effect {
    /// The number of possible left codes at the start.
    left_count: u8,
    /// Maps the left code at the start to the left code at the end.
    left: [ViewCode; VIEW_CODES],
    /// Maps the right code at the end to the right code at the start.
    right: [ViewCode; VIEW_CODES],
    /// The number of detours for the input codes `left` and `right` is at `right * left_count + left`.
    detours: SmallVec<[u8; 32]>,
}

impl Effect {
    /// The combined effect of consecutive edges. `indices` has their indices in the complete table,
    /// from the last edge to the first.
    pub fn of_edges(indices: &[u16]) -> Self {
        let effects = Vec::from_iter(indices.iter().map(|&index| Self::of_edge(index)));
        let edge = |index: u16| COMPLETE.edges[usize::from(index)];
        Self::tabulate(
            edge(indices[indices.len() - 1]).from,
            edge(indices[0]).to,
            |mut left, mut right| {
                // Right codes travel from the last gap to the first, and left codes the other way.
                let mut rights = SmallVec::<[ViewCode; 8]>::new();
                for effect in &effects {
                    rights.push(right);
                    right = effect.right(right);
                }
                let mut detours = 0;
                for (effect, &right) in effects.iter().zip(&rights).rev() {
                    detours += effect.detours(right)[usize::from(left)];
                    left = effect.left[usize::from(left)];
                }
                (left, right, detours)
            },
        )
    }

    /// Interns the effect: returns a single static copy for all equal effects. Passages have only a few
    /// thousand distinct effects, and sharing keeps those in the CPU's cache.
    pub fn shared(self) -> &'static Self {
        static KNOWN: LazyLock<Mutex<FxHashSet<&'static Effect>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().expect("no panic under the lock");
        let shared = known.get(&self).copied().unwrap_or_else(|| Box::leak(Box::new(self)));
        known.insert(shared);
        shared
    }

    fn of_edge(index: u16) -> &'static Self {
        const EDGES: usize = COMPLETE.edges.len();
        static KNOWN: [OnceLock<Effect>; EDGES] = [const { OnceLock::new() }; EDGES];
        KNOWN[usize::from(index)].get_or_init(|| {
            let edge = &COMPLETE.edges[usize::from(index)];
            Self::tabulate(edge.from, edge.to, |left, right| follow(edge, left, right))
        })
    }

    /// Builds the effect of a segment from state `from` to state `to`, by calling `outcome` on every
    /// possible pair of input codes. `outcome` returns the output left code, the output right code
    /// and the detours.
    fn tabulate(
        from: u16,
        to: u16,
        outcome: impl Fn(ViewCode, ViewCode) -> (ViewCode, ViewCode, u8),
    ) -> Self {
        // The frog's stays alternate between the sides of a cut, and the first is where it starts.
        let codes = |state: u16, side_is_left: bool| {
            let state = COMPLETE.states[usize::from(state)];
            let stays =
                (state.crossing_count() + 1 + u32::from(state.frog_left == side_is_left)) / 2;
            3_u8.pow(stays)
        };
        let left_count = codes(from, false);
        let mut effect = Self { left_count, left: [0; _], right: [0; _], detours: SmallVec::new() };
        for right in 0..codes(to, true) {
            for left in 0..left_count {
                let detours;
                (effect.left[usize::from(left)], effect.right[usize::from(right)], detours) =
                    outcome(left, right);
                effect.detours.push(detours);
            }
        }
        effect
    }

    /// Maps the left code at the start to the left code at the end.
    pub fn left(&self) -> &[ViewCode] {
        &self.left
    }

    /// The right code at the start, given the right code at the end.
    pub fn right(&self, right: ViewCode) -> ViewCode {
        self.right[usize::from(right)]
    }

    /// Given the right code at the end, returns the number of detours for each left code at the
    /// start.
    pub fn detours(&self, right: ViewCode) -> &[u8] {
        let left_count = usize::from(self.left_count);
        &self.detours[usize::from(right) * left_count..][..left_count]
    }
}

/// Replays the events at one gap, given the left code of the cut before it and the right code of the
/// cut after it. Returns the left code of the cut after it, the right code of the cut before it, and
/// the number of detours among the hops that pass its tile last.
///
/// For example, take the first hop of `BFWBWB`, whose tiles are `B W B W B`. The frog hops from gap 1 over
/// tiles 1 and 2, and turns `W B` into `W W`. The hop passes tile 2 last, so follow it through gap 2:
///
/// 1. The frog's first stay right of cut 2 begins in mid-hop, so the left code gives the view from
///    behind the hop. That is `Next`, since tile 0 is black.
/// 2. The right code gives the view from cut 3, which is `Further`: tile 3 is white, and tile 4 black.
/// 3. The first event is `Lands`. With those views, the short rows are `WB WB WB` before the hop and
///    `WB WW WB` after it. Their inner whites rise from 2 to 3, so the hop is a detour.
/// 4. Tile 1 is now behind the frog, and white, so the view to the left becomes `Further`.
/// 5. The second event is `Leaves`, to the right. Tile 2 is white too, so the view that is passed on to
///    cut 3 for the frog's first stay there is `Further`.
fn follow(edge: &Edge, left_code: ViewCode, right_code: ViewCode) -> (ViewCode, ViewCode, u8) {
    let Gap { tile, frog } = Gap::start_of(edge.symbol);
    // In each of these pairs, index 0 is for looking left and index 1 for looking right. `views` holds
    // the current views, which leave out this gap's own tile. `passed_on` collects the output codes.
    let (codes, mut stays) = ([left_code, right_code], [0, 0]);
    let mut views = codes.map(|code| view(code, 0));
    let mut passed_on = [Vec::new(), Vec::new()];
    // If the frog starts on the far side of one of the two cuts, its first stay there sees the original
    // tile.
    match frog {
        Side::Right => passed_on[0].push(views[0].over(tile)),
        Side::Left => passed_on[1].push(views[1].over(tile)),
        Side::Here => {}
    }
    let sides = |rightwards| if rightwards { (0, 1) } else { (1, 0) };
    let mut detours = 0;
    for event in events(&COMPLETE, edge) {
        match event {
            Event::Lands { rightwards, before, after } => {
                let (behind, _) = sides(rightwards);
                detours += u8::from(
                    inner_whites_around(views, after) > inner_whites_around(views, before),
                );
                views[behind] = views[behind].over(after[behind]);
            }
            Event::Leaves { rightwards, tile } => {
                let (behind, ahead) = sides(rightwards);
                passed_on[behind].push(tile.map_or(views[behind], |tile| views[behind].over(tile)));
                // The frog may change the side that it enters, so the next view of that side applies
                // when it returns.
                stays[ahead] += 1;
                views[ahead] = view(codes[ahead], stays[ahead]);
            }
        }
    }
    (code_of(&passed_on[0]), code_of(&passed_on[1]), detours)
}
