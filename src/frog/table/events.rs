//! Decodes an edge's [script](Edge::script) into events that a person could follow.
//!
//! For example, `BFWWB` is solved by a walk right and a hop left. Without the frog its tiles are
//! `B W W B`. The frog starts in gap 1, walks to gap 2, and hops over tiles 1 and 0 into gap 0. Each
//! gap's script lists what happens at that gap, in order. Arriving from the left has no letter:
//!
//! | gap | script | meaning | events |
//! | --- | --- | --- | --- |
//! | 0 | `H` | a hop from the right lands here | `Lands`, turning `B W` into `W W` |
//! | 1 | `w<` | the frog walks right; later it flies over, leftwards | `Leaves` right, `Leaves` left |
//! | 2 | `<` | the frog has arrived, and it leaves to the left | `Leaves` left |
//! | 3, 4 | empty | nothing happens here | none |
//!
//! The frog meets these letters in the order `w`, `<`, `<`, `H`. A move gets its letter at the gap at its
//! left end, so the hop is the `H` of gap 0, and the two `<` only pass the frog on towards it.
//!
//! A hop to the right is `h` at the gap that it leaves, and `>` at the gap that it flies over. The `>` has
//! the `Lands` event, because that gap's tile is the last one that the hop passes.
//!
//! A script has no colours. Those of a hop are in the straddle that it makes, so [`events`] reads the
//! script and the crossings of the gap's two cuts side by side. At gap 0, the `H` uses the only crossing
//! of the right cut, which is a straddle of `B W`.

use super::symbol::{Gap, Side, Tile};
use super::{Crossing, Edge, Table, after_hop};

pub enum Event {
    /// This gap's tile is the second that a hop passes, which completes the hop. `before` and `after`
    /// are its two tiles, from left to right.
    Lands { rightwards: bool, before: [Tile; 2], after: [Tile; 2] },
    /// The frog crosses a cut, and `tile` is the colour in which it leaves this gap's tile. That is
    /// `None` in mid-hop, when the tile is one of the two that the hop is changing.
    Leaves { rightwards: bool, tile: Option<Tile> },
}

pub fn events(table: &Table, edge: &Edge) -> Vec<Event> {
    // These follow the colour of this gap's tile and the frog's side as the script goes on.
    let Gap { mut tile, mut frog } = Gap::start_of(edge.symbol);
    let [mut left_cut, mut right_cut] =
        [edge.from, edge.to].map(|state| table.states[usize::from(state)].crossing_list());
    let mut events = Vec::new();
    for letter in edge.script.bytes() {
        // Arriving in this gap from the left takes a crossing, but has no letter.
        if frog == Side::Left && letter != b'>' {
            left_cut.next();
            frog = Side::Here;
        }
        // Only `<` and `>` cross the left cut. Every letter crosses the right cut, except a `<` with
        // which the frog leaves this gap itself.
        let over_left_cut = matches!(letter, b'<' | b'>').then(|| left_cut.next()).flatten();
        let is_leaving_from_here = letter == b'<' && frog == Side::Here;
        let over_right_cut = (!is_leaving_from_here).then(|| right_cut.next()).flatten();

        let rightwards = matches!(letter, b'w' | b'h' | b'>');
        // This gap's tile is the first of a hop that straddles the right cut, and the second of a hop
        // that straddles the left cut.
        let hop = match (over_left_cut, over_right_cut) {
            (Some(Crossing::Straddle(a, b)), _) => Some(([a, b], 1)),
            (_, Some(Crossing::Straddle(a, b))) => Some(([a, b], 0)),
            _ => None,
        };
        // A hop is reported once, by the gap whose tile it passes last.
        let is_landing = matches!(letter, b'>' | b'H');
        if let Some((before, index)) = hop {
            let after = after_hop(rightwards, before);
            tile = after[index];
            events.extend(is_landing.then_some(Event::Lands { rightwards, before, after }));
        }
        frog = match letter {
            b'W' | b'H' => Side::Here,
            b'<' => Side::Left,
            _ => Side::Right,
        };
        if frog != Side::Here {
            let tile = (hop.is_none() || is_landing).then_some(tile);
            events.push(Event::Leaves { rightwards, tile });
        }
    }
    events
}
