//! The frog's rules written a second time, on text, with a plain search. It shares no code with the crate.

use std::collections::{HashMap, VecDeque};

pub fn all_boards(length: usize) -> Vec<String> {
    let mut boards = Vec::new();
    for frog in 0..length {
        for bits in 0..1_u32 << (length - 1) {
            let tiles = (0..length - 1).map(|tile| if bits >> tile & 1 == 1 { 'B' } else { 'W' });
            let mut board: String = tiles.collect();
            board.insert(frog, 'F');
            boards.push(board);
        }
    }
    boards
}

pub fn inner_whites(board: &str) -> usize {
    board.replace('F', "").trim_matches('W').matches('W').count()
}

pub fn is_solved(board: &str) -> bool {
    inner_whites(board) == 0
}

pub fn after(board: &str, name: &str) -> Option<String> {
    let reach = if name.starts_with("hop") { 2 } else { 1 };
    let mut cells = board.as_bytes().to_vec();
    let frog = board.find('F')?;
    let landing = if name.ends_with("left") { frog.checked_sub(reach)? } else { frog + reach };
    cells[frog] = match (*cells.get(landing)?, reach) {
        (tile, 1) => tile,
        (b'B', _) => b'W',
        _ => b'B',
    };
    cells[landing] = b'F';
    String::from_utf8(cells).ok()
}

/// The board after some moves, which must be legal.
pub fn play(board: &str, names: &[&str]) -> String {
    names.iter().fold(board.to_owned(), |board, name| after(&board, name).expect("a legal move"))
}

pub fn neighbors(board: &str) -> impl Iterator<Item = String> {
    let names = ["walk_left", "walk_right", "hop_left", "hop_right"];
    names.into_iter().filter_map(|name| after(board, name))
}

/// The distance to every board that can be reached from `sources`.
pub fn search(sources: impl Iterator<Item = String>) -> HashMap<String, u32> {
    let mut queue: VecDeque<_> = sources.collect();
    let mut distances: HashMap<_, _> = queue.iter().map(|board| (board.clone(), 0)).collect();
    while let Some(board) = queue.pop_front() {
        let distance = distances[&board] + 1;
        for next in neighbors(&board) {
            distances.entry(next).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                distance
            });
        }
    }
    distances
}

/// The fewest moves of every board of one length.
pub fn fewest_moves(length: usize) -> HashMap<String, u32> {
    search(all_boards(length).into_iter().filter(|board| is_solved(board)))
}
