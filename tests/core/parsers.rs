//! The parsers accept exactly what a plain reading accepts, and never panic.

use frogpuzzle::error::Error;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::two_coins::grid::Grid;
use proptest::collection::vec;
use proptest::prelude::*;

fn is_grid(rows: &[String]) -> bool {
    let rows: Vec<_> = rows.iter().map(|row| row.trim()).filter(|row| !row.is_empty()).collect();
    let cells = rows.concat().to_ascii_lowercase();
    rows.iter().all(|row| row.len() == rows[0].len())
        && cells.chars().all(|cell| ".#o".contains(cell))
        && cells.matches('o').count() == 2
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn boards_survive_case_and_padding(text in "[ \t\r\n\u{a0}]{0,3}[BWbw]{0,140}[Ff][BWbw]{0,140}[ \t\r\n]{0,3}") {
        prop_assert_eq!(parse(&text).unwrap().to_string(), text.trim().to_uppercase());
    }

    #[test]
    fn any_other_text_is_refused(text in "[BW]{0,140}(F|.)?[BWbw]{0,70}(F|[\\x00-\\x7f]|.)?[BW]{0,20}") {
        let cells = text.trim().to_ascii_uppercase();
        let is_board = cells.matches('F').count() == 1 && cells.chars().all(|cell| "BWF".contains(cell));
        match parse(&text) {
            Ok(board) => prop_assert!(is_board && board.to_string() == cells),
            Err(Error::Invalid { position: Some(position), cause, .. }) => {
                let quoted = format!("{:?}", text.chars().nth(position).unwrap());
                prop_assert!(!is_board && cause.contains(&quoted));
            }
            Err(_) => prop_assert!(!cells.contains('F')),
        }
    }

    #[test]
    fn grids_are_read_or_refused(rows in vec(prop_oneof![9 => " ?[.#oO]{2}\t?", 1 => "[.#o]{0,2}.?"], 0..5)) {
        let coins = Grid::parse(rows.iter().map(String::as_str)).and_then(|grid| grid.coins());
        prop_assert_eq!(coins.is_ok(), is_grid(&rows));
    }
}
