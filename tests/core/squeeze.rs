//! Squeezed costs against the same sums in wide integers.

use frogpuzzle::frog::scan::squeeze::{NO_RUN, Squeeze};
use proptest::collection::vec;
use proptest::prelude::*;

const LANES: usize = 8;
const GAIN: u16 = 3000;

/// For each lane, a few lanes that lead to it, each with a cost.
type Step = Vec<Vec<(usize, u16)>>;

/// Each lane mostly leads to itself, at a cost that grows with its index, so the costs drift far apart.
fn step() -> impl Strategy<Value = Step> {
    let cost = || prop_oneof![0..=2_u16, GAIN - 2..=GAIN, 0..=GAIN];
    let lane = |lane: usize| {
        let steady = Just(vec![(lane, GAIN / LANES as u16 * lane as u16)]);
        prop_oneof![40 => steady, 1 => vec((0..LANES, cost()), 0..=3)]
    };
    Vec::from_iter((0..LANES).map(lane))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn squeezed_costs_keep_their_values_and_their_order(steps in vec(step(), 0..200)) {
        let mut squeeze = Squeeze::new(LANES);
        let (mut narrow, mut wide) = (vec![0_u16; LANES], vec![Some(0_u32); LANES]);
        for step in steps {
            squeeze.make_room(&mut narrow, GAIN);
            let mut sums = Vec::new();
            (narrow, wide) = step.iter().map(|ways| {
                let first = sums.len();
                sums.extend(ways.iter().map(|&(from, cost)| {
                    (narrow[from].saturating_add(cost), wide[from].map(|sum| sum + u32::from(cost)))
                }));
                let ways = sums[first..].iter();
                let narrow = ways.clone().fold(NO_RUN, |least, way| way.0.min(least));
                (narrow, ways.filter_map(|way| way.1).min())
            }).unzip();

            for &(narrow, wide) in &sums {
                prop_assert_eq!((narrow != NO_RUN).then(|| squeeze.true_cost(narrow)), wide);
                for other in sums.iter().filter(|other| wide.is_some() && other.1.is_some()) {
                    prop_assert_eq!(narrow.cmp(&other.0), wide.cmp(&other.1));
                }
            }
        }
    }
}
