//! The rules of the puzzle as transitions of the crossing automaton.
//!
//! A transition spans one gap and its tile. It *takes* the crossings of the cut on its left, in
//! order, and *emits* those of the cut on its right. Transitions that agree on their shared cuts
//! splice into a real sequence of moves (`docs/algorithm.md` says why), so no run is ever cheaper
//! than the truth.

use super::states::{FINISH, digit};
use frogpuzzle::frog::table::symbol::{Gap, Goal, Side, Symbol, Tile};
use frogpuzzle::frog::table::{Crossing, State, after_hop, state};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Transition {
    pub symbol: Symbol,
    pub from: State,
    pub to: State,
    pub cost: u8,
    /// As in [`Edge::script`](frogpuzzle::frog::table::Edge::script).
    pub script: String,
}

/// Every transition from `from` on `symbol` that crosses the next cut at most `max_crossings` times.
pub fn transitions(goal: Goal, max_crossings: u32, from: State, symbol: Symbol) -> Vec<Transition> {
    let cell = Gap::start_of(symbol);
    if from == FINISH || from.frog_left != (cell.frog == Side::Left) {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut pending = vec![Replay {
        frog: cell.frog,
        tile: cell.tile,
        untaken: from.crossings,
        emitted: 0,
        emitted_count: 0,
        cost: 0,
        script: 0,
    }];
    while let Some(replay) = pending.pop() {
        replay.continue_into(&mut pending, max_crossings);
        if let Some(to) = replay.ending(goal, from, symbol) {
            found.push(Transition { symbol, from, to, cost: replay.cost, script: replay.script() });
        }
    }
    found
}

/// Like [`transitions`], but keeps only the cheapest transition to each state.
pub fn cheapest_transitions(
    goal: Goal,
    max_crossings: u32,
    from: State,
    symbol: Symbol,
) -> Vec<Transition> {
    let mut found = transitions(goal, max_crossings, from, symbol);
    found.sort();
    found.dedup_by_key(|transition| transition.to);
    found
}

/// A partly built transition: what has happened so far at one gap and its tile.
#[derive(Clone, Copy)]
struct Replay {
    frog: Side,
    tile: Tile,
    untaken: u32,
    emitted: u32,
    emitted_count: u32,
    cost: u8,
    /// The script, packed one letter per byte with the latest in the lowest byte. Millions of replays
    /// are tried, so they must not allocate.
    script: u128,
}

impl Replay {
    /// Pushes onto `pending` every replay that extends this one by one event.
    fn continue_into(self, pending: &mut Vec<Self>, max_crossings: u32) {
        use Crossing::{Plain, Straddle};
        use Side::{Here, Left, Right};

        let tile = self.tile;
        let mut add = |next: Self| {
            if next.emitted_count <= max_crossings && !next.undoes_a_move() {
                pending.push(next);
            }
        };
        // The frog arrives or leaves over the left cut. An earlier gap pays for that move.
        match (self.frog, Crossing::from_digit(self.untaken % 10)) {
            (Left, Some(Plain)) => add(Self { frog: Here, ..self }.take()),
            (Here, Some(Plain)) => add(self.then(b'<', Left, tile).take()),
            (Left, Some(Straddle(a, b))) if b == tile => {
                add(self.then(b'>', Right, after_hop(true, [a, b])[1]).take().emit(Plain));
            }
            (Right, Some(Straddle(a, b))) if b == tile => {
                add(self.then(b'<', Left, after_hop(false, [a, b])[1]).take().emit(Plain));
            }
            _ => {}
        }
        // The frog moves between this gap and one further right. A hop guesses the next tile's colour.
        let guesses = [Tile::White, Tile::Black].map(|b| (b, Straddle(tile, b)));
        match self.frog {
            _ if tile == Tile::End => {}
            Here => {
                add(self.then(b'w', Right, tile).emit(Plain).pay());
                for (b, hop) in guesses {
                    add(self.then(b'h', Right, after_hop(true, [tile, b])[0]).emit(hop).pay());
                }
            }
            Right => {
                add(self.then(b'W', Here, tile).emit(Plain).pay());
                for (b, hop) in guesses {
                    add(self.then(b'H', Here, after_hop(false, [tile, b])[0]).emit(hop).pay());
                }
            }
            Left => {}
        }
    }

    /// Whether the last move reverses the one before it, which no shortest solution does.
    fn undoes_a_move(&self) -> bool {
        matches!(&(self.script as u16).to_be_bytes(), b"Ww" | b"Hh")
    }

    fn script(&self) -> String {
        let letters = self.script.to_be_bytes().into_iter();
        letters.filter(|&byte| byte != 0).map(char::from).collect()
    }

    /// The state at the next cut, if the replay can end here and still meet the goal.
    fn ending(&self, goal: Goal, from: State, symbol: Symbol) -> Option<State> {
        if self.untaken != 0 {
            return None;
        }
        let Self { tile, frog, .. } = *self;
        let progress = match (goal, from.progress, tile) {
            (Goal::Target, ..) if (Gap { tile, frog }) != Gap::target_of(symbol) => return None,
            (.., Tile::End) => return (frog != Side::Right).then_some(FINISH),
            (Goal::Target, ..) => u8::from(frog != Side::Right),
            (Goal::Solved, 0, Tile::White) => 0,
            (Goal::Solved, _, Tile::White) => 2,
            (Goal::Solved, 0 | 1, Tile::Black) => 1,
            (Goal::Solved, _, Tile::Black) => return None,
        };
        let frog_left = Gap::start_of(symbol).frog != Side::Right;
        Some(state(frog_left, progress, self.emitted))
    }

    fn then(mut self, letter: u8, frog: Side, tile: Tile) -> Self {
        (self.frog, self.tile) = (frog, tile);
        self.script = self.script << 8 | u128::from(letter);
        self
    }

    fn take(mut self) -> Self {
        self.untaken /= 10;
        self
    }

    fn emit(mut self, crossing: Crossing) -> Self {
        self.emitted += digit(crossing) * 10_u32.pow(self.emitted_count);
        self.emitted_count += 1;
        self
    }

    fn pay(mut self) -> Self {
        self.cost += 1;
        self
    }
}
