//! Tells from one gap's transition which of its hops are detours.
//!
//! That depends on a hop's two tiles, and on the [`View`] outwards on each side at that moment.
//! While the frog stays on one side of a cut, the other side cannot change. So each cut has two
//! *labels*: the view to the left during each stay on its right, and the reverse. A transition turns
//! the left label of its left cut into that of its right cut, and the right labels the other way.

use std::sync::OnceLock;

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

/// What a transition does, for every pair of labels that it can be given.
pub struct Effect {
    /// By the left cut's left label: the right cut's.
    pub left: Vec<Label>,
    /// By the right cut's right label: the left cut's.
    pub right: [Label; LABELS],
    /// By the one and then the other.
    pub detours: Vec<[u8; LABELS]>,
}

impl Effect {
    /// That of the edge at `place` in the complete table.
    pub fn of(place: u16) -> &'static Self {
        const EDGES: usize = COMPLETE.edges.len();
        static KNOWN: [OnceLock<Effect>; EDGES] = [const { OnceLock::new() }; EDGES];
        KNOWN[usize::from(place)].get_or_init(|| {
            let edge = &COMPLETE.edges[usize::from(place)];
            let from = COMPLETE.states[usize::from(edge.from)];
            let stays_on_the_right = (from.crossing_count() + 2 - u32::from(from.frog_left)) / 2;
            let lefts = 0..3_u8.pow(stays_on_the_right);
            let detours = |left| std::array::from_fn(|right| retell(edge, left, right as Label).2);
            Self {
                left: lefts.clone().map(|left| retell(edge, left, 0).0).collect(),
                right: std::array::from_fn(|right| retell(edge, 0, right as Label).1),
                detours: lefts.map(detours).collect(),
            }
        })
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
