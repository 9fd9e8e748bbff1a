//! Tells from one gap's transition which of its hops are detours. `docs/solutions.md` has an example.
//!
//! A detour is a hop that raises the number of white tiles between the outermost black ones. In
//! `B F W W B`, a hop right gives `B B W F B`, with one such tile where there were two. To know that, it is
//! enough to see the hop's two tiles, and a little of each side: its [`View`].
//!
//! A gap cannot see the views, since they depend on the rest of the board and change as the frog works.
//! But while the frog stays on one side of a cut, the other side cannot change. So each cut has two
//! *labels*: the view to the left during each of the frog's stays on its right, and the reverse. A
//! transition turns the left label of its left cut into that of its right cut, and the right labels the
//! other way.

use std::sync::{LazyLock, Mutex, OnceLock};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::frog::table::events::{Event, events};
use crate::frog::table::symbol::{Cell, Side, Tile};
use crate::frog::table::{COMPLETE, Edge};

/// Where the nearest black tile is, looking one way.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Nowhere,
    Next,
    Further,
}

impl View {
    /// The view from one step back, over `tile`.
    fn over(self, tile: Tile) -> Self {
        match (tile, self) {
            (Tile::Black, _) => Self::Next,
            (_, Self::Nowhere) => Self::Nowhere,
            _ => Self::Further,
        }
    }
}

/// Whether a hop raises the number of inner white tiles. It passes `near`, and lands on `far`.
///
/// In the direction of the hop, `near far` becomes `flipped(far) near`:
/// `WW` to `BW`, `WB` to `WW`, `BW` to `BB`, and `BB` to `WB`.
fn is_detour(behind: View, near: Tile, far: Tile, ahead: View) -> bool {
    use {Tile::*, View::*};
    match (behind, near, far, ahead) {
        // With no other black tile, two neighbours have nothing between them.
        (Nowhere, .., Nowhere) => false,
        // Black tiles only ahead. `WW` to `BW` puts a new outermost black behind a white. The other three
        // move that end forwards, or blacken a white.
        (Nowhere, ..) => (near, far) == (White, White),
        // Black tiles only behind. The new black of `BW` shuts in any whites that lie just behind it.
        (_, White, White, Nowhere) => behind == Further,
        // `WB` to `WW` removes the outermost black.
        (_, White, Black, Nowhere) => false,
        // In all other cases the flipped tile lies between blacks, so it counts if it turns white.
        _ => far == Black,
    }
}

/// A view for each stay, as digits in base 3.
/// For a stay that begins in mid-hop, it is the view from behind the hop.
pub type Label = u8;
pub const LABELS: usize = 3_usize.pow(MOST_STAYS);
const MOST_STAYS: u32 = 3;

// The build fails if the complete table ever has a cut with more stays on one side.
const _: () = {
    let mut state = 0;
    while state < COMPLETE.states.len() {
        // A decimal digit for each crossing, and `2 * n - 1` crossings make `n` stays on each side.
        assert!(COMPLETE.states[state].crossings < 10_u32.pow(2 * MOST_STAYS - 1));
        state += 1;
    }
};

fn view(label: Label, stay: u32) -> View {
    [View::Nowhere, View::Next, View::Further][usize::from(label / 3_u8.pow(stay) % 3)]
}

fn label(views: &[View]) -> Label {
    views.iter().rfold(0, |label, &view| 3 * label + view as u8)
}

/// What a stretch of a run does, for every pair of labels that it can be given.
#[derive(PartialEq, Eq, Hash)]
pub struct Effect {
    /// How many left labels its left cut can have.
    lefts: u8,
    /// By the left cut's left label: the right cut's.
    left: [Label; LABELS],
    /// By the right cut's right label: the left cut's.
    right: [Label; LABELS],
    /// By the right cut's right label, and then by the left cut's left label.
    detours: SmallVec<[u8; 32]>,
}

impl Effect {
    /// That of some consecutive edges, given from the last to the first by their places in the
    /// complete table.
    pub fn of_edges(places: &[u16]) -> Self {
        let effects = Vec::from_iter(places.iter().map(|&place| Self::of_edge(place)));
        let edge = |place: u16| COMPLETE.edges[usize::from(place)];
        Self::tabulate(
            edge(places[places.len() - 1]).from,
            edge(places[0]).to,
            |mut left, mut right| {
                // Right labels travel from the last gap to the first, and left labels the other way.
                let mut rights = SmallVec::<[Label; 8]>::new();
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

    /// The one lasting copy. Passages have only a few thousand different effects, and sharing keeps
    /// those in the cache.
    pub fn shared(self) -> &'static Self {
        static KNOWN: LazyLock<Mutex<FxHashSet<&'static Effect>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().expect("no panic under the lock");
        let shared = known.get(&self).copied().unwrap_or_else(|| Box::leak(Box::new(self)));
        known.insert(shared);
        shared
    }

    fn of_edge(place: u16) -> &'static Self {
        const EDGES: usize = COMPLETE.edges.len();
        static KNOWN: [OnceLock<Effect>; EDGES] = [const { OnceLock::new() }; EDGES];
        KNOWN[usize::from(place)].get_or_init(|| {
            let edge = &COMPLETE.edges[usize::from(place)];
            Self::tabulate(edge.from, edge.to, |left, right| follow(edge, left, right))
        })
    }

    /// Asks `outcome` about every pair of labels that a stretch between two states can be given.
    fn tabulate(from: u16, to: u16, outcome: impl Fn(Label, Label) -> (Label, Label, u8)) -> Self {
        // The frog's stays alternate between the sides of a cut, and the first is where it starts.
        let labels = |state: u16, side_is_left: bool| {
            let state = COMPLETE.states[usize::from(state)];
            let stays =
                (state.crossing_count() + 1 + u32::from(state.frog_left == side_is_left)) / 2;
            3_u8.pow(stays)
        };
        let lefts = labels(from, false);
        let mut effect = Self { lefts, left: [0; _], right: [0; _], detours: SmallVec::new() };
        for right in 0..labels(to, true) {
            for left in 0..lefts {
                let detours;
                (effect.left[usize::from(left)], effect.right[usize::from(right)], detours) =
                    outcome(left, right);
                effect.detours.push(detours);
            }
        }
        effect
    }

    /// By the left cut's left label: the right cut's.
    pub fn left(&self) -> &[Label] {
        &self.left
    }

    /// The left cut's right label, given the right cut's.
    pub fn right(&self, right: Label) -> Label {
        self.right[usize::from(right)]
    }

    /// The detours by the left cut's left label, given the right cut's right label.
    pub fn detours(&self, right: Label) -> &[u8] {
        let lefts = usize::from(self.lefts);
        &self.detours[usize::from(right) * lefts..][..lefts]
    }
}

/// Follows what happens at one gap. Gives the two labels that it passes on, and the detours among the hops
/// that land on its tile.
fn follow(edge: &Edge, left_label: Label, right_label: Label) -> (Label, Label, u8) {
    let Cell { tile, frog } = Cell::start_of(edge.symbol);
    // All of these have the left first, then the right. `views` are those past this gap's tile.
    let (labels, mut stays) = ([left_label, right_label], [0, 0]);
    let mut views = labels.map(|label| view(label, 0));
    let mut passed_on = [Vec::new(), Vec::new()];
    // A frog that starts beyond a cut has its first stay there.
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
                let (behind, ahead) = sides(rightwards);
                detours +=
                    u8::from(is_detour(views[behind], before[behind], before[ahead], views[ahead]));
                views[behind] = views[behind].over(after[behind]);
            }
            Event::Leaves { rightwards, tile } => {
                let (behind, ahead) = sides(rightwards);
                passed_on[behind].push(tile.map_or(views[behind], |tile| views[behind].over(tile)));
                // The frog may change that side before it comes back, so its next view applies.
                stays[ahead] += 1;
                views[ahead] = view(labels[ahead], stays[ahead]);
            }
        }
    }
    (label(&passed_on[0]), label(&passed_on[1]), detours)
}
