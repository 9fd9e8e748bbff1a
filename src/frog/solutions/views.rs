//! Tells from one gap's transition which of its hops are detours.
//!
//! That depends on a hop's two tiles, and on the [`View`] outwards on each side at that moment.
//! While the frog stays on one side of a cut, the other side cannot change. So each cut has two
//! *labels*: the view to the left during each stay on its right, and the reverse. A transition turns
//! the left label of its left cut into that of its right cut, and the right labels the other way.

use std::sync::{LazyLock, Mutex, OnceLock};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::frog::table::symbol::{Cell, Side, Tile};
use crate::frog::table::{COMPLETE, Crossing, Edge};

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
fn is_detour(behind: View, near: Tile, far: Tile, ahead: View) -> bool {
    use {Tile::*, View::*};
    match (behind, near, far, ahead) {
        (Nowhere, .., Nowhere) => false,
        (Nowhere, ..) => (near, far) == (White, White),
        (_, White, White, Nowhere) => behind == Further,
        (_, White, Black, Nowhere) => false,
        _ => far == Black,
    }
}

/// A view for each stay, as digits in base 3. Five crossings make at most three stays on a side.
/// For a stay that begins in mid-hop, it is the view from behind the hop.
pub type Label = u8;
pub const LABELS: usize = 27;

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
            Self::tabulate(edge.from, edge.to, |left, right| retell(edge, left, right))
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

/// Follows a script. Gives the two labels that it passes on, and the detours among the hops that
/// land on its tile.
fn retell(edge: &Edge, left_label: Label, right_label: Label) -> (Label, Label, u8) {
    let Cell { mut tile, mut frog } = Cell::start_of(edge.symbol);
    let [mut taken, mut emitted] =
        [edge.from, edge.to].map(|state| COMPLETE.states[usize::from(state)].crossing_list());
    // The views past this gap's tile, and how many stays on each side of it have ended.
    let (mut left, mut right) = (view(left_label, 0), view(right_label, 0));
    let (mut left_stay, mut right_stay) = (0, 0);
    let mut lefts = Vec::from_iter((frog == Side::Right).then(|| left.over(tile)));
    let mut rights = Vec::from_iter((frog == Side::Left).then(|| right.over(tile)));
    let mut detours = 0;

    for letter in edge.script.bytes() {
        if frog == Side::Left && letter != b'>' {
            taken.next();
            frog = Side::Here;
        }
        let over_left_cut = matches!(letter, b'<' | b'>').then(|| taken.next()).flatten();
        let is_leaving_from_here = letter == b'<' && frog == Side::Here;
        let over_right_cut = (!is_leaving_from_here).then(|| emitted.next()).flatten();
        match (letter, over_left_cut, over_right_cut) {
            (b'w', ..) => lefts.push(left.over(tile)),
            (b'h', _, Some(Crossing::Straddle(_, b))) => {
                lefts.push(left);
                tile = b.flipped();
            }
            (b'>', Some(Crossing::Straddle(a, b)), _) => {
                detours += u8::from(is_detour(left, a, b, right));
                (left, tile) = (left.over(b.flipped()), a);
                lefts.push(left.over(tile));
            }
            (b'H', _, Some(Crossing::Straddle(a, b))) => {
                detours += u8::from(is_detour(right, b, a, left));
                (right, tile) = (right.over(a.flipped()), b);
            }
            (b'<', Some(Crossing::Straddle(a, _)), _) => {
                rights.push(right);
                tile = a.flipped();
            }
            (b'<', ..) => rights.push(right.over(tile)),
            _ => {}
        }
        match letter {
            b'W' | b'H' => frog = Side::Here,
            b'<' => {
                left_stay += 1;
                (frog, left) = (Side::Left, view(left_label, left_stay));
            }
            _ => {
                right_stay += 1;
                (frog, right) = (Side::Right, view(right_label, right_stay));
            }
        }
    }
    (label(&lefts), label(&rights), detours)
}
