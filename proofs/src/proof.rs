//! Proves that an automaton gives the exact answer for boards of every length.
//!
//! Let `h` be the cost of its cheapest run, and `d` the true fewest moves.
//!
//! 1. Every transition follows the rules, so every run is a real solution: `h >= d`.
//! 2. `h` is 0 wherever the goal is already met.
//! 3. `h(x) <= 1 + h(y)` whenever a move leads from `x` to `y`.
//!
//! By 2 and 3, induction along a shortest solution gives `h <= d`.

use super::automaton::{Automaton, NO_RUN};
pub use super::contexts::Precision;
use super::contexts::{Context, beyond, prefixes, suffixes};
use super::flaw::{Flaw, Jump};
use super::soundness::check_sound;
use super::windows::{Window, windows};
use frogpuzzle::frog::table::symbol::Symbol;

/// Fine enough for the shipped tables.
pub const PRECISION: Precision = Precision::new(14, 12);

pub fn prove(automaton: &Automaton, precision: Precision) -> Result<(), Flaw> {
    check_sound(automaton)?;
    let jumps = jumps(automaton, precision);
    if jumps.is_empty() { Ok(()) } else { Err(Flaw::Jumps(jumps)) }
}

/// The cases in which claim 3 could not be shown.
///
/// An optimal run on `y` enters the window in some state and leaves it in another. Whatever the
/// prefix and the suffix, either the bounds show a cheaper run on `y`, so that this one was not
/// optimal after all, or they must show a run on `x` that costs at most one more.
pub fn jumps(automaton: &Automaton, precision: Precision) -> Vec<Jump> {
    let prefixes = prefixes(automaton, automaton, precision);
    let suffixes = suffixes(automaton, automaton, precision);
    let mut jumps = Vec::new();
    for window in windows(automaton.goal) {
        for (entry, prefixes) in prefixes.iter().enumerate() {
            let links = &automaton.links[window.after[0] as usize];
            if !links.iter().any(|link| link.0 == entry) {
                continue;
            }
            let across = automaton.read(&automaton.only(entry), &window.after);
            let exits: Vec<_> = (0..across.len()).filter(|&to| across[to] < NO_RUN).collect();
            for prefix in prefixes.iter().filter(|_| !exits.is_empty()) {
                let on_x = automaton.read(&prefix.costs(), &window.before);
                let on_y = automaton.read(&prefix.costs(), &window.after);
                for &exit in exits.iter().filter(|&&exit| on_y[exit] >= across[exit]) {
                    let (on_x, on_y) = (beyond(&on_x, across[exit]), beyond(&on_y, across[exit]));
                    let fails =
                        |suffix: &&Context| suffix.best(&on_x) > 1 && suffix.best(&on_y) >= 0;
                    let failing = suffixes[exit].iter().filter(fails);
                    let shortest = failing.min_by_key(|suffix| suffix.example.len());
                    jumps.extend(shortest.map(|suffix| example_boards(prefix, &window, suffix)));
                }
            }
        }
    }
    jumps
}

/// Builds the two whole boards from the window and the contexts' examples.
fn example_boards(prefix: &Context, window: &Window, suffix: &Context) -> Jump {
    let word = |middle: &[Symbol]| {
        let symbols = prefix.example.iter().chain(middle);
        symbols.chain(suffix.example.iter().rev()).copied().collect()
    };
    Jump { x: word(&window.before), y: word(&window.after) }
}
