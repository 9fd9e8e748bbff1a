//! The reader of plain attempts takes what programs write, and leaves every other text alone.

use frogpuzzle::attempts::Step;
use frogpuzzle::attempts::column::Attempts;
use frogpuzzle::frog::board::Move;
use frogpuzzle::two_coins::grid::Press;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// The steps of a text and the number of its waypoints, or `None` if it is not plain.
fn read<S: Step>(text: &str) -> Option<(Vec<S>, usize)> {
    let mut column = Attempts::default();
    let is_plain = column.push_text(text.as_bytes()).unwrap();
    column.end_row(None).unwrap();
    let (steps, waypoints) = column.row(0);
    assert!(is_plain || (steps.is_empty() && waypoints.is_empty()), "{text}");
    is_plain.then(|| (steps.to_vec(), waypoints.len()))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn names_are_read_with_commas_or_spaces(
        indices in vec(0..4_usize, 0..14),
        separator in select(&[" ", ",", ", "][..]),
    ) {
        let joined = |names: [&str; 4]| Vec::from_iter(indices.iter().map(|&i| names[i])).join(separator);
        prop_assert_eq!(read(&joined(Move::NAMES)), Some((Vec::from_iter(indices.iter().map(|&i| Move::ALL[i])), 0)));
        prop_assert_eq!(read(&joined(Press::NAMES)), Some((Vec::from_iter(indices.iter().map(|&i| Press::ALL[i])), 0)));
    }

    #[test]
    fn printed_lists_are_read(
        indices in vec(0..4_usize, 0..14),
        separator in select(&[" ", ", ", "\n "][..]),
        form in select(&["'N'", "\"N\"", "np.str_('N')", "I", "np.int64(I)"][..]),
    ) {
        let item = |&index: &usize| form.replace('N', Move::NAMES[index]).replace('I', &index.to_string());
        let text = format!("[{}]", Vec::from_iter(indices.iter().map(item)).join(separator));
        prop_assert_eq!(read(&text), Some((Vec::from_iter(indices.iter().map(|&i| Move::ALL[i])), 0)));
    }

    #[test]
    fn no_text_panics(text in "(np\\.|hop_left|up|FB|[0-4 \n.,'\"()\\[\\]é]){0,12}") {
        let lengths = [read::<Move>(&text).map(|it| it.0.len()), read::<Press>(&text).map(|it| it.0.len())];
        prop_assert!(lengths.into_iter().flatten().all(|length| length <= text.len()));
    }
}

#[test]
fn boards_are_waypoints() {
    assert_eq!(read::<Move>("FBW, BFW"), Some((vec![], 2)));
    assert_eq!(read::<Move>("['FBW' 'BFW']"), Some((vec![], 2)));
    assert_eq!(read("walk_right BFW"), Some((vec![Move::WalkRight], 1)));
    assert_eq!(read::<Press>("FBW"), None);
}

#[test]
fn any_other_text_is_left_to_the_python_reader() {
    for text in [
        "Hop_right",
        "hop_right\nwalk_left",
        "hop_righthop_right",
        "hop_right x2",
        "3 0",
        "(3)",
        "[4]",
        "[30]",
        "['3']",
        "[3, 'hop_left']",
        "['hop_left', 3]",
        "['hop_left'",
        "['hop_left'] + ['hop_left']",
        "['hop_left' ... 'hop_left']",
        ",",
    ] {
        assert_eq!(read::<Move>(text), None, "{text}");
    }
    assert_eq!(read::<Press>("[0]"), None);
}
