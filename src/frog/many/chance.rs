//! The chance that a short-sighted player solves each row.

use super::Many;
use crate::error::Result;
use crate::frog::player::Player;

impl Many<'_> {
    pub fn success_chance(&self, player: Player) -> Result<Vec<f64>> {
        self.driver(1 << 10)?.answers(0.0, |rows, chances| {
            self.for_each_board(rows, |index, board| {
                chances[index] = player.success_chance(board, self.watch)?;
                Ok(())
            })
        })
    }
}
