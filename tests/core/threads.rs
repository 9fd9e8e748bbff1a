//! Threads change neither results nor errors, and stop when asked.

use std::sync::Mutex;
use std::thread::sleep;
use std::time::Duration;

use frogpuzzle::error::Error;
use frogpuzzle::parallel;
use frogpuzzle::watch::{HOOK_INTERVAL, Watch};

#[test]
fn results_keep_their_order() {
    let doubled = parallel::map((0..1000).collect(), &Watch::none(), |task| Ok(2 * task));
    assert_eq!(doubled, Ok((0..2000).step_by(2).collect()));
}

#[test]
fn the_first_error_in_order_wins_even_if_it_comes_last() {
    let fail = |task: u64| {
        sleep(Duration::from_millis(30 - 10 * task));
        Err::<(), _>(Error::invalid(task.to_string()))
    };
    assert_eq!(parallel::map(vec![0, 1, 2], &Watch::none(), fail), Err(Error::invalid("0")));
}

#[test]
fn the_hook_stops_endless_tasks_on_every_thread() {
    let watch = Watch::new(None, &|_| false);
    let endless = |_| (0_u64..).try_for_each(|_| watch.check());
    assert_eq!(parallel::map(vec![(); 4], &watch, endless), Err(Error::Stopped));
}

#[test]
fn the_share_that_is_done_goes_on_from_part_to_part() {
    let shares = Mutex::new(Vec::new());
    let hook = |share| {
        shares.lock().unwrap().push(share);
        true
    };
    let watch = Watch::new(None, &hook);
    let count = |done, total| {
        watch.begin(total);
        watch.check().unwrap();
        shares.lock().unwrap().clear();
        sleep(HOOK_INTERVAL);
        watch.advance(done).unwrap();
        shares.lock().unwrap()[0]
    };
    assert_eq!(watch.part(0.5, || watch.part(0.5, || count(3, 3))), 0.25);
    // If work is abandoned half-way, the next work gets the rest of the progress bar.
    assert_eq!([count(1, 2), count(1, 2), count(9, 2)], [0.625, 0.8125, 1.0]);
}
