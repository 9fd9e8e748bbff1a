//! A value of a row that is computed only if some requested column needs it.

/// It starts out missing. Reading it then is a bug, which panics instead of giving a wrong number.
pub struct Computed<T>(Option<T>);

impl<T> Default for Computed<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Computed<T> {
    pub fn set(&mut self, value: T) {
        self.0 = Some(value);
    }

    pub fn get(&self) -> &T {
        self.0.as_ref().expect("a column reads only what was computed for it")
    }
}
