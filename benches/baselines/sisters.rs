//! Two Coins and Hide and Seek by search.

use pathfinding::prelude::bfs;

use crate::frog::AtDepth;

/// Breadth-first search over pairs of cells with the `pathfinding` crate. Commas part the rows.
pub fn two_coins(grid: &str, max_presses: u32) -> i64 {
    type Coin = Option<(u8, u8)>;
    let rows: Vec<_> = grid.split(',').map(str::as_bytes).collect();
    let mut coins = grid.match_indices('o').map(|(at, _)| {
        let stride = rows[0].len() + 1;
        Some(((at / stride) as u8, (at % stride) as u8))
    });
    let start = AtDepth([coins.next().flatten(), coins.next().flatten()], 0);
    let slide = |coin: Coin, (down, across): (i8, i8)| {
        let next = (coin?.0.wrapping_add_signed(down), coin?.1.wrapping_add_signed(across));
        let cell = rows.get(usize::from(next.0))?.get(usize::from(next.1))?;
        if *cell == b'#' { coin } else { Some(next) }
    };
    let next = |&AtDepth(coins, depth): &AtDepth<[Coin; 2]>| {
        let presses = (depth < max_presses).then_some([(-1, 0), (1, 0), (0, -1), (0, 1)]);
        presses
            .into_iter()
            .flatten()
            .map(move |press| AtDepth(coins.map(|coin| slide(coin, press)), depth + 1))
    };
    let is_won = |node: &AtDepth<[Coin; 2]>| node.0[0].is_some() != node.0[1].is_some();
    bfs(&start, next, is_won).map_or(-1, |path| path.len() as i64 - 1)
}

/// Breadth-first search of the judge's line with an array. It stops at the target.
pub fn hide_and_seek(pair: &str) -> i64 {
    const LAST: usize = 100_000;
    let numbers: Vec<usize> =
        pair.split(' ').map(|number| number.parse().expect("a number")).collect();
    let mut seconds = vec![-1_i32; LAST + 1];
    let mut queue = Vec::with_capacity(LAST + 1);
    seconds[numbers[0]] = 0;
    queue.push(numbers[0] as u32);
    let mut done = 0;
    while seconds[numbers[1]] < 0 {
        let here = queue[done] as usize;
        done += 1;
        for next in [here.wrapping_sub(1), here + 1, 2 * here] {
            if next <= LAST && seconds[next] < 0 {
                seconds[next] = seconds[here] + 1;
                queue.push(next as u32);
            }
        }
    }
    seconds[numbers[1]].into()
}
