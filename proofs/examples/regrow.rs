//! Grows the tables from the rules, proves them, and rewrites their source files.

use std::path::Path;

use frogpuzzle::frog::table::symbol::Goal;
use proofs::complete::{grow_complete, prove_complete};
use proofs::grow::{crossings_needed, grow};
use proofs::proof::{PRECISION, prove};
use proofs::source::source;

fn main() -> std::io::Result<()> {
    let [solved, target] = [Goal::Solved, Goal::Target].map(|goal| {
        let table = grow(goal, crossings_needed(goal)).expect("the growth ends");
        prove(&table, PRECISION).expect("the table is exact");
        table
    });
    let complete = grow_complete(&solved, PRECISION);
    prove_complete(&complete, &solved, PRECISION).expect("the table is complete");

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/frog/table");
    for (file, table) in [("solved.rs", solved), ("target.rs", target), ("complete.rs", complete)] {
        std::fs::write(folder.join(file), source(&table))?;
        let (states, transitions) = (table.states.len(), table.transitions.len());
        println!("{file}: {states} states, {transitions} transitions, proved");
    }
    Ok(())
}
