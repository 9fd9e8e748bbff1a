//! A column of text, wherever it is stored.

use std::ops::Range;

pub trait Rows: Sync {
    fn count(&self) -> usize;

    /// The rows in `range`; `None` for a missing one. Bytes, because nobody has checked that a foreign
    /// column is UTF-8.
    fn slice(&self, range: Range<usize>) -> Vec<Option<&[u8]>>;

    /// How many rows hold about `bytes` of text, judging by a few of them.
    fn rows_holding(&self, bytes: usize) -> usize {
        let probes = (0..self.count()).step_by(self.count() / 16 + 1);
        let lengths = probes.map(|row| self.slice(row..row + 1)[0].map_or(0, <[u8]>::len));
        (bytes / lengths.max().unwrap_or(0).max(16)).max(1)
    }
}

impl<Text: AsRef<str> + Sync> Rows for Vec<Option<Text>> {
    fn count(&self) -> usize {
        self.len()
    }

    fn slice(&self, range: Range<usize>) -> Vec<Option<&[u8]>> {
        let rows = self[range].iter();
        rows.map(|row| row.as_ref().map(|text| text.as_ref().as_bytes())).collect()
    }
}

/// Cuts `0..count` into ranges of at most `size`.
pub fn ranges(count: usize, size: usize) -> Vec<Range<usize>> {
    let starts = (0..count).step_by(size);
    starts.map(|start| start..count.min(start + size)).collect()
}
