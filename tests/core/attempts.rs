//! The grammar of attempts: decoration never changes the steps, and doubtful text is refused.

use frogpuzzle::attempts::Step;
use frogpuzzle::attempts::grammar::{read_item, read_text};
use frogpuzzle::frog::board::Move;
use frogpuzzle::two_coins::grid::Press;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn read<S: Step>(text: &str) -> Option<Vec<S>> {
    let mut steps = Vec::new();
    read_text(text.as_bytes(), &mut steps).ok().map(|()| steps)
}

/// Writes `words` in a style. `layout` is a separator, or a marker in which `#` is the number.
fn decorated(words: &[String], mark: &str, layout: &str, [open, close]: [&str; 2]) -> String {
    let words = words.iter().map(|word| format!("{mark}{word}{mark}"));
    let text = match layout.strip_prefix('@') {
        Some(marker) => String::from_iter(
            (1..).zip(words).map(|(number, word)| marker.replace('#', &number.to_string()) + &word),
        ),
        None => Vec::from_iter(words).join(layout),
    };
    format!("{open}{}{close}", text.trim())
}

fn style() -> impl Strategy<Value = (&'static str, &'static str, [&'static str; 2])> {
    let separators = &[" ", ",", ", ", "; ", "\n", "\r\n", " → ", "->", " => "][..];
    let markers = &["@\n#. ", "@ #) ", "@\n- ", "@\n* ", "@\n**#.** ", "@\n1.\t", "@\n-\t"][..];
    let frames =
        &[["", ""], ["", "."], ["[", "]"], ["(", ")"], ["__", ".__"], ["```\n", "\n```"]][..];
    let list_frames = &[["", ""], ["```JSON\r\n", "\n```"]][..];
    let mark = || select(&["", "'", "\"", "`", "**", "*"][..]);
    prop_oneof![
        (mark(), select(separators), select(frames)),
        (mark(), select(markers), select(list_frames))
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn decoration_keeps_the_moves(indices in vec(0..4_usize, 1..14), spelling in 0..6, (mark, layout, frame) in style()) {
        let words = Vec::from_iter(indices.iter().map(|&index| match (spelling, Move::NAMES[index]) {
            (0, name) => name.to_string(),
            (1, name) => name.to_uppercase(),
            (2, name) => name.replace('_', " "),
            (3, name) => name.replace('_', "-"),
            (4, name) => name.replace('_', "\\_"),
            _ => index.to_string(),
        }));
        let (text, moves) = (decorated(&words, mark, layout, frame), Vec::from_iter(indices.iter().map(|&i| Move::ALL[i])));
        prop_assert_eq!(read_item::<Move>(0, words[0].as_bytes()), Ok(moves[0]));
        prop_assert_eq!(read(&text), Some(moves), "{}", text);
    }

    #[test]
    fn decoration_keeps_the_presses(indices in vec(0..4_usize, 1..14), length in select(&[1, 9][..]), (mark, layout, frame) in style()) {
        let words = Vec::from_iter(indices.iter().map(|&i| String::from_iter(Press::NAMES[i].chars().take(length))));
        let presses = Some(Vec::from_iter(indices.iter().map(|&i| Press::ALL[i])));
        let letters = String::from_iter(words.iter().map(|word| word[..1].to_uppercase()));
        prop_assert_eq!(&read(&letters), &presses);
        prop_assert_eq!(read(&decorated(&words, mark, layout, frame)), presses);
    }

    #[test]
    fn a_foreign_word_makes_any_style_unreadable(
        indices in vec(0..4_usize, 1..6),
        position in 0..6_usize,
        foreign in select(&["not", "...", "…", "x2", "?", "~~hop_left~~", "hop", "-1", "12", "2.5"][..]),
        (mark, layout, frame) in style(),
    ) {
        let mut words = Vec::from_iter(indices.iter().map(|&index| Move::NAMES[index].to_string()));
        words.insert(position.min(words.len()), foreign.into());
        let text = decorated(&words, mark, layout, frame);
        prop_assert_eq!(read::<Move>(&text), None, "{}", text);
    }

    /// A code fence sends the text past the fast path for plain forms.
    #[test]
    fn the_fast_path_agrees_with_the_grammar(text in r#"\[?(('hop_left'|"WALK_right"|up|'D'|[0-4l'])[, \n]{0,2}){0,4}\]?"#) {
        let fenced = format!("```\n{text}\n```");
        prop_assert_eq!(read::<Move>(&text), read(&fenced));
        prop_assert_eq!(read::<Press>(&text), read(&fenced));
    }

    #[test]
    fn no_text_panics(text in "(np\\.|hop_left|up|[0-3 \n.,;*_`'\"()\\[\\]>lé→-]){0,12}") {
        let lengths = [read::<Move>(&text).map(|s| s.len()), read::<Press>(&text).map(|s| s.len())];
        prop_assert!(lengths.into_iter().flatten().all(|length| length <= text.len()));
    }
}

#[test]
fn doubtful_text_is_refused() {
    for text in [
        "hop_right * 2",
        "hop_right *2",
        "hop_right\n* 2",
        "3*2",
        "hop_right (2)",
        "**1** hop_right",
        "hop, right",
        "hop\nright",
        "hop_right_walk_left",
        "hop_right. walk_left",
        "hop_right ->",
        "-> hop_right",
        "1. hop_right\n3. walk_left",
        "1. hop_right\n2.",
        "1.\nhop_right",
        "1. 2.",
        "[1. 2.]",
        "[0] [1]",
        "[[0], [1]]",
        "[0, 1",
        "['hop_right', '']",
        "**hop_right",
        "3.0",
        ".",
        ";",
    ] {
        assert_eq!(read::<Move>(text), None, "{text}");
    }
    for text in ["→", "left → → up", "left, →, up", "2L", "L2", "LLX", "3", "left-up", "upleft"]
    {
        assert_eq!(read::<Press>(text), None, "{text}");
    }
    assert!(read_item::<Press>(0, b"LL").is_err());
}

#[test]
fn a_digit_in_an_unreadable_label_is_not_kept_as_a_move() {
    let steps_before_the_fault = |text: &str| {
        let mut steps = Vec::<Move>::new();
        read_text(text.as_bytes(), &mut steps).unwrap_err();
        steps.len()
    };
    for label in ["1: ", "2. ", "1.", "1)", "1- ", "(1) ", "[1] ", "**1**: "] {
        assert_eq!(steps_before_the_fault(&format!("{label}hop_left")), 0, "{label}");
    }
    assert_eq!(steps_before_the_fault("hop_left 2: hop_left"), 1);
    assert_eq!(steps_before_the_fault("[1 0 ... 2]"), 2);
}

#[test]
fn printed_lists_and_empty_attempts_are_read() {
    for text in ["", " ", "[]", "( )", ",", "`[]`"] {
        assert_eq!(read::<Move>(text), Some(vec![]), "{text}");
    }
    for text in [
        "(3, 0,)",
        "hop_right 0",
        "[np.str_('hop_right'), np.int64(0)]",
        "1. Hop right.\n2. Walk left.",
    ] {
        assert_eq!(read(text), Some(vec![Move::HopRight, Move::WalkLeft]), "{text}");
    }
}
