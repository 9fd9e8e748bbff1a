//! Two Coins against a search over every pair of cells.

use frogpuzzle::two_coins::grid::{Grid, Press};
use frogpuzzle::two_coins::partition::Partition;
use frogpuzzle::two_coins::placements::Placements;
use frogpuzzle::two_coins::search::solve;
use frogpuzzle::watch::Watch;
use pathfinding::prelude::bfs;
use proptest::collection::vec;
use proptest::prelude::*;

type Coin = Option<(usize, usize)>;

fn slide(walls: &[Vec<bool>], coin: Coin, press: Press) -> Coin {
    let (row, column) = coin?;
    let next = match press {
        Press::Up => (row.checked_sub(1)?, column),
        Press::Down => (row + 1, column),
        Press::Left => (row, column.checked_sub(1)?),
        Press::Right => (row, column + 1),
    };
    if *walls.get(next.0)?.get(next.1)? { coin } else { Some(next) }
}

fn is_won(coins: &[Coin; 2]) -> bool {
    coins[0].is_some() != coins[1].is_some()
}

fn grid(walls: &[Vec<bool>], coins: &[Coin]) -> Grid {
    let cell = |row: usize, column: usize| match walls[row][column] {
        true => '#',
        false if coins.contains(&Some((row, column))) => 'o',
        false => '.',
    };
    let row = |row| String::from_iter((0..walls[0].len()).map(|column| cell(row, column)));
    Grid::parse(Vec::from_iter((0..walls.len()).map(row)).iter().map(String::as_str)).unwrap()
}

/// Generates grids whose border is mostly wall, so that answers are long and some placements
/// impossible.
fn walls() -> impl Strategy<Value = Vec<Vec<bool>>> {
    (1..9_usize, 1..9_usize)
        .prop_flat_map(|(rows, columns)| vec(vec(0..100, columns), rows))
        .prop_map(|dice| {
            let on_edge = |r, c| r == 0 || c == 0 || r + 1 == dice.len() || c + 1 == dice[0].len();
            let is_wall = |r: usize, c: usize| dice[r][c] < if on_edge(r, c) { 88 } else { 25 };
            (0..dice.len()).map(|r| (0..dice[0].len()).map(|c| is_wall(r, c)).collect()).collect()
        })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_placement_and_their_census_equal_search(walls in walls()) {
        let cells = (0..walls.len()).flat_map(|row| (0..walls[0].len()).map(move |column| (row, column)));
        let floor: Vec<_> = cells.filter(|&(row, column)| !walls[row][column]).map(Some).collect();
        let press = |coins: [Coin; 2], press| coins.map(|coin| slide(&walls, coin, press));
        // `placements[k]` lists the placements that need `k` presses.
        let (mut placements, mut impossible) = (vec![Vec::new()], 0);
        for (index, &a) in floor.iter().enumerate() {
            for &b in &floor[..index] {
                let truth = bfs(&[a, b], |&coins| Press::ALL.map(|p| press(coins, p)), is_won).map(|path| path.len() - 1);
                let grid = grid(&walls, &[a, b]);
                let found = solve(&grid, u32::MAX).unwrap();
                prop_assert_eq!(found.as_ref().map(Vec::len), truth);
                let Some(presses) = found else {
                    impossible += 1;
                    continue;
                };
                prop_assert!(is_won(&presses.iter().copied().fold([a, b], press)));
                prop_assert_eq!(solve(&grid, presses.len() as u32 - 1).unwrap(), None);
                prop_assert_eq!(solve(&grid, presses.len() as u32).unwrap(), Some(presses.clone()));
                placements.resize(placements.len().max(presses.len() + 1), Vec::new());
                placements[presses.len()].push(grid.coins().unwrap());
            }
        }
        let partition = |rounds| Partition::new(&grid(&walls, &[]), rounds, &Watch::none()).unwrap();
        prop_assert_eq!(partition(u32::MAX).unseparated_pairs(), impossible);
        prop_assert_eq!(partition(u32::MAX).counts, Vec::from_iter(placements.iter().map(|all| all.len() as u64)));
        for (presses, mut expected) in (0..).zip(placements) {
            let listed = || Placements::new(partition(presses), Some(presses));
            let middle = expected.len() / 2;
            prop_assert_eq!(listed().nth(middle), Vec::from_iter(listed()).get(middle).copied());
            let mut found = Vec::from_iter(listed().map(|[a, b]| [a.min(b), a.max(b)]));
            found.sort_unstable();
            expected.sort_unstable();
            prop_assert_eq!(found, expected);
        }
    }
}
