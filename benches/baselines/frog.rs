//! The frog puzzle by search.

use pathfinding::prelude::bfs;

/// Depth-first search to nine moves. It never undoes the last move, stops short of the best found,
/// and keeps the number of black runs up to date instead of counting them.
pub fn depth_nine(board: &str) -> i64 {
    // A white tile on each end saves tests at the edges.
    let mut tiles = vec![false];
    tiles.extend(board.bytes().filter(|&cell| cell != b'F').map(|cell| cell == b'B'));
    tiles.push(false);
    let edges = tiles.windows(2).filter(|pair| pair[0] != pair[1]).count() as i32;
    let mut search = Search { tiles, best: 10 };
    search.visit(board.find('F').expect("a frog"), edges, 0, 0);
    if search.best < 10 { search.best } else { -1 }
}

struct Search {
    tiles: Vec<bool>,
    best: i64,
}

impl Search {
    /// `edges` counts changes of colour: twice the black runs.
    fn visit(&mut self, frog: usize, edges: i32, depth: i64, last: isize) {
        if edges <= 2 {
            self.best = depth;
        }
        for step in [-1_isize, 1, -2, 2] {
            let landing = frog.wrapping_add_signed(step);
            if depth + 1 >= self.best {
                return;
            } else if step == -last || landing > self.tiles.len() - 2 {
                continue;
            } else if step.abs() == 1 {
                self.visit(landing, edges, depth + 1, step);
                continue;
            }
            let at = frog.min(landing);
            let [left, a, b, right] = self.tiles[at..at + 4].try_into().expect("four tiles");
            let (c, d) = if step > 0 { (!b, a) } else { (b, !a) };
            let count =
                |x: bool, y: bool| i32::from(left != x) + i32::from(x != y) + i32::from(y != right);
            (self.tiles[at + 1], self.tiles[at + 2]) = (c, d);
            self.visit(landing, edges + count(c, d) - count(a, b), depth + 1, step);
            (self.tiles[at + 1], self.tiles[at + 2]) = (a, b);
        }
    }
}

fn is_solved(bits: u128) -> bool {
    (bits & !(bits << 1)).count_ones() <= 1
}

fn neighbors(tiles: u32, bits: u128, frog: u32) -> impl Iterator<Item = (u128, u32)> {
    let hop =
        move |at: u32, pairs: [u128; 4]| bits & !(3 << at) | pairs[(bits >> at & 3) as usize] << at;
    let moves = [
        (frog > 0).then(|| (bits, frog - 1)),
        (frog < tiles).then(|| (bits, frog + 1)),
        (frog > 1).then(|| (hop(frog - 2, [2, 0, 3, 1]), frog - 2)),
        (frog + 1 < tiles).then(|| (hop(frog, [1, 3, 0, 2]), frog + 2)),
    ];
    moves.into_iter().flatten()
}

/// A board that compares by its tiles and frog alone, so that the search visits it once.
#[derive(Clone)]
pub struct AtDepth<Position>(pub Position, pub u32);

impl<Position: PartialEq> PartialEq for AtDepth<Position> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<Position: Eq> Eq for AtDepth<Position> {}

impl<Position: std::hash::Hash> std::hash::Hash for AtDepth<Position> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

/// Breadth-first search to nine moves with the `pathfinding` crate, on bits.
pub fn breadth_first(board: &str) -> i64 {
    let tiles = board.bytes().rev().filter(|&cell| cell != b'F');
    let bits = tiles.fold(0, |bits, cell| bits << 1 | u128::from(cell == b'B'));
    let start = AtDepth((bits, board.find('F').expect("a frog") as u32), 0);
    let next = |&AtDepth((bits, frog), depth): &AtDepth<_>| {
        let moves = (depth < 9).then(|| neighbors(board.len() as u32 - 1, bits, frog));
        moves.into_iter().flatten().map(move |position| AtDepth(position, depth + 1))
    };
    bfs(&start, next, |node| is_solved(node.0.0)).map_or(-1, |path| path.len() as i64 - 1)
}

/// Fills a table with the fewest moves of every board of one length. Gives the largest.
pub fn largest_in_table(length: &str) -> i64 {
    let tiles = length.parse::<u32>().expect("a length") - 1;
    let split = |index: u32| (u128::from(index & ((1 << tiles) - 1)), index >> tiles);
    let boards = (tiles + 1) << tiles;
    let mut layer: Vec<_> = (0..boards).filter(|&index| is_solved(split(index).0)).collect();
    let mut table = vec![u8::MAX; boards as usize];
    layer.iter().for_each(|&index| table[index as usize] = 0);
    for moves in 1.. {
        let mut next = Vec::new();
        for (bits, frog) in layer.into_iter().map(split) {
            for index in
                neighbors(tiles, bits, frog).map(|(bits, frog)| frog << tiles | bits as u32)
            {
                if table[index as usize] == u8::MAX {
                    table[index as usize] = moves;
                    next.push(index);
                }
            }
        }
        if next.is_empty() {
            return i64::from(moves) - 1;
        }
        layer = next;
    }
    unreachable!("the layers run out")
}
