//! The compiled baselines that `benches/run.py` compares the package with.
//!
//! Usage: `baselines NAME`, with one case a line on standard input. Prints the seconds that one pass
//! over the cases took, then each answer.

mod frog;
mod player;
mod sisters;

use std::time::Instant;

use fearless_simd::Level;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::scan::lanes::Batch;

fn main() -> std::io::Result<()> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let solve: fn(&str) -> i64 = match name.as_str() {
        "depth-9" | "kernel" => frog::depth_nine,
        "frog-bfs" => frog::breadth_first,
        "census" => frog::largest_in_table,
        "coins" => |grid| sisters::two_coins(grid, 10),
        "coins-unlimited" => |grid| sisters::two_coins(grid, u32::MAX),
        "player" => |board| player::wins(board, 2),
        "random-player" => |board| player::wins(board, 0),
        "seek" => sisters::hide_and_seek,
        _ => {
            eprintln!("run `python benches/run.py`, which feeds this program");
            return Ok(());
        }
    };
    let input = std::io::read_to_string(std::io::stdin())?;
    let cases: Vec<_> = input.lines().collect();
    let (seconds, answers) = match name.as_str() {
        "kernel" => bare_kernel(&cases),
        _ => timed(|| cases.iter().map(|case| solve(case)).collect()),
    };
    println!("{seconds}");
    println!("{}", Vec::from_iter(answers.iter().map(i64::to_string)).join(" "));
    Ok(())
}

fn timed(work: impl FnOnce() -> Vec<i64>) -> (f64, Vec<i64>) {
    let start = Instant::now();
    let answers = work();
    (start.elapsed().as_secs_f64(), answers)
}

/// The package's own batch kernel on boards that are already parsed, and sorted so that no lane idles.
fn bare_kernel(cases: &[&str]) -> (f64, Vec<i64>) {
    let mut boards: Vec<_> =
        cases.iter().map(|case| parse(case).expect("a board")).enumerate().collect();
    boards.sort_by_key(|(_, board)| board.frog());
    let mut answers = vec![-1; boards.len()];
    timed(|| {
        let mut batch = Batch::new(Level::new(), |row, moves| answers[row] = moves.into());
        boards.iter().for_each(|(row, board)| batch.push(*row, board));
        batch.finish();
        answers
    })
}
