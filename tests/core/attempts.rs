//! The grammar of attempts: decoration never changes the steps, and doubtful text is refused.

use frogpuzzle::attempts::Step;
use frogpuzzle::attempts::column::Attempts;
use frogpuzzle::attempts::grammar::Parser;
use frogpuzzle::error::Result;
use frogpuzzle::frog::board::Move;
use frogpuzzle::two_coins::grid::Press;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// The steps that `parse` reads, and whether it met no fault.
fn parsed<S: Step>(parse: impl FnOnce(&mut Parser<S>) -> Result<()>) -> (Vec<S>, bool) {
    let mut column = Attempts::default();
    let is_whole = parse(&mut Parser::new(&mut column)).is_ok();
    column.end_row(None).unwrap();
    (column.row(0).0.to_vec(), is_whole)
}

fn read<S: Step>(text: &str) -> Option<Vec<S>> {
    let (steps, is_whole) = parsed(|parser| parser.text(text.as_bytes()));
    is_whole.then_some(steps)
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
    let separators =
        &[" ", ",", ", ", "; ", "\n", "\r\n", " → ", "->", " => ", " then ", "\u{a0}", ". "][..];
    let markers = &[
        "@\n#. ",
        "@ #) ",
        "@\n- ",
        "@\n* ",
        "@\n**#.** ",
        "@\n# ",
        "@ Step #: ",
        "@\nMove # \u{2013} ",
        "@\n-\t",
    ][..];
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
            (_, name) => name.replace('_', "\u{2011}"),
        }));
        let (text, moves) = (decorated(&words, mark, layout, frame), Vec::from_iter(indices.iter().map(|&i| Move::ALL[i])));
        prop_assert_eq!(parsed(|parser| parser.item(&words[0])), (vec![moves[0]], true));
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
        foreign in select(&["not", "...", "…", "x2", "?", "~~hop_left~~", "hop", "-7", "12", "2.5"][..]),
        (mark, layout, frame) in style(),
    ) {
        let mut words = Vec::from_iter(indices.iter().map(|&index| Move::NAMES[index].to_string()));
        words.insert(position.min(words.len()), foreign.into());
        let text = decorated(&words, mark, layout, frame);
        prop_assert_eq!(read::<Move>(&text), None, "{}", text);
    }

    #[test]
    fn indices_count_only_in_brackets(indices in vec(0..4_usize, 1..14), separator in select(&[" ", ", ", "\n"][..])) {
        let bare = Vec::from_iter(indices.iter().map(usize::to_string)).join(separator);
        prop_assert_eq!(read(&format!("[{bare}]")), Some(Vec::from_iter(indices.iter().map(|&i| Move::ALL[i]))));
        prop_assert_eq!(parsed::<Move>(|parser| parser.text(bare.as_bytes())), (vec![], false));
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
        "hop, right",
        "hop\nright",
        "1. hop_right\n3. walk_left",
        "1. hop_right\n2.",
        "1. 2.",
        "[1. 2.]",
        "[0] [1]",
        "[[0], [1]]",
        "[0, 1",
        "3.0",
        "3",
        "(3)",
        "3 0",
        "hop_right, 0",
        "hop_right; 0",
        "hop_right 1 walk_left",
        "1. hop_right 1. walk_left",
        "1hop_right",
        "1 hop right, 2 walk left",
        "1*hop_right + 2*walk_left",
        "Hop right (hop_right)",
        "hop_right, walk left",
        "hop_right: hop_right",
        "1. hop_right\n2. walk_left\n\nhop_right, walk_left",
        "hop_right → BBFB\nMoves: hop_right",
        "Moves:",
        "['3']",
        ".",
        ";",
    ] {
        assert_eq!(read::<Move>(text), None, "{text}");
    }
    for text in
        ["→", "left → → up", "left, →, up", "2L", "L2", "LLX", "3", "→ up", "up →", "upleft"]
    {
        assert_eq!(read::<Press>(text), None, "{text}");
    }
    for item in ["LL", "", "1", "1 up", "Left (L)"] {
        assert_eq!(parsed::<Press>(|parser| parser.item(item)), (vec![], false));
    }
}

#[test]
fn a_press_is_never_played_twice_and_a_count_is_never_a_label() {
    for text in [
        "Left (L)",
        "R: right",
        "LLU (left, left, up)",
        "LLU (L, L, U)",
        "**LEFT** = left",
        "Left: move left",
        "Left [left]",
        "Left\n(left, left)",
        "Left — move left",
        "- Left - move left\n- Up - move up",
        "**Left** -- *press left*",
        "1. Left - left",
        "1. Left - move left",
        "- left\n- up\n\nPresses: left, up",
        "1 up, 2 right",
        "move 1 up, then move 2 left",
        "1 step up\n2 steps right",
        "• 1 up\n• 2 right",
        "and",
    ] {
        assert_eq!(read::<Press>(text), None, "{text}");
    }
    let mixed = parsed(|parser| ["left", "L"].into_iter().try_for_each(|item| parser.item(item)));
    assert_eq!(mixed, (vec![Press::Left], false));
}

#[test]
fn fillers_bullets_and_fences_are_skipped() {
    for text in [
        "left, left, and up",
        "Move left. Move left. Move up.",
        "left - left - then up",
        "L-L-U",
        "[left] [left] [up]",
        "- Move left\n- Move left\n- Move up",
        "Step 1: left - Step 2: left - Step 3: up",
        "Press 1: left Press 2: left Press 3: up",
        "Step1: left\nStep2: left\nStep3: up",
        "**Step 1**: left, **Step 2**: left, **Step 3**: up",
        "Moves: left, left, up",
        "1. left, left\n2. up",
        "(left) (left) (up)",
        "· left\n◦ left\n● up",
        "▪\u{fe0f} left ➡ left ➡\u{fe0f} up",
        "```py\n['L', 'L', 'U']\n```",
        "```bash\nLLU\n```",
        "| Step | Press |\n| --- | --- |\n| 1 | left |\n| 2 | left |\n| 3 | up |",
    ] {
        assert_eq!(read(text), Some(vec![Press::Left, Press::Left, Press::Up]), "{text}");
    }
}

#[test]
fn printed_lists_and_empty_attempts_are_read() {
    for text in ["", " ", "[]", "( )", "`[]`"] {
        assert_eq!(read::<Move>(text), Some(vec![]), "{text}");
    }
    for text in [
        "(3, 0,)",
        "```json\n[3, 0]\n```",
        "[np.str_('hop_right'), np.str_('walk_left')]",
        "[np.int64(3), np.uint8(0)]",
        "1. Hop right.\n2. Walk left.",
    ] {
        assert_eq!(read(text), Some(vec![Move::HopRight, Move::WalkLeft]), "{text}");
    }
}
