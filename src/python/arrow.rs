//! Reads a column of text in place, through the Arrow PyCapsule interface.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::ffi_stream::ArrayStreamReader;
use arrow_array::{Array, ArrayRef, downcast_dictionary_array, make_array};
use arrow_schema::{ArrowError, DataType};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::error::Error;
use crate::rows::Rows;

pub struct ArrowColumn {
    chunks: Vec<ArrayRef>,
    /// The row after each chunk's last.
    ends: Vec<usize>,
}

impl ArrowColumn {
    /// `None` if `source` does not speak Arrow.
    pub fn import(source: &Bound<PyAny>) -> PyResult<Option<Self>> {
        let chunks = if source.hasattr("__arrow_c_stream__")? {
            import_stream(source)?
        } else if source.hasattr("__arrow_c_array__")? {
            import_array(source)?.map(|array| vec![array])
        } else {
            return Ok(None);
        };
        let mut chunks =
            chunks.map_err(|error| Error::invalid(format!("cannot read the column: {error}")))?;
        chunks.retain(|chunk| !chunk.is_empty());
        if let Some(kind) = chunks.iter().map(|chunk| chunk.data_type()).find(|kind| !is_text(kind))
        {
            return Err(PyTypeError::new_err(format!(
                "boards must be one column of text, not {kind}"
            )));
        }
        let running = chunks.iter().scan(0, |rows, chunk| {
            *rows += chunk.len();
            Some(*rows)
        });
        let ends = running.collect();
        Ok(Some(Self { chunks, ends }))
    }
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_stream(source: &Bound<PyAny>) -> PyResult<Result<Vec<ArrayRef>, ArrowError>> {
    let capsule = source.call_method0("__arrow_c_stream__")?.cast_into::<PyCapsule>()?;
    let stream = capsule.pointer_checked(Some(c"arrow_array_stream"))?;
    // SAFETY: by the protocol a live capsule of this name holds a valid ArrowArrayStream. `from_raw`
    // moves it out and leaves a released one for the capsule's destructor.
    let reader = unsafe { ArrayStreamReader::from_raw(stream.cast().as_ptr()) };
    Ok(reader.and_then(Iterator::collect))
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_array(source: &Bound<PyAny>) -> PyResult<Result<ArrayRef, ArrowError>> {
    let capsules: (Bound<PyCapsule>, Bound<PyCapsule>) =
        source.call_method0("__arrow_c_array__")?.extract()?;
    let schema = capsules.0.pointer_checked(Some(c"arrow_schema"))?;
    let array = capsules.1.pointer_checked(Some(c"arrow_array"))?;
    // SAFETY: by the protocol live capsules of these names hold a valid ArrowArray and its
    // ArrowSchema. The array is moved out, and the schema only borrowed while its capsule lives.
    let data = unsafe {
        from_ffi(
            FFI_ArrowArray::from_raw(array.cast().as_ptr()),
            schema.cast::<FFI_ArrowSchema>().as_ref(),
        )
    };
    Ok(data.map(make_array))
}

fn is_text(kind: &DataType) -> bool {
    match kind {
        DataType::Dictionary(_, values) => is_text(values),
        _ => kind.is_string() || kind.is_null(),
    }
}

/// Appends the given rows of `array`, where `None` picks a missing one.
fn gather<'a>(
    array: &'a dyn Array,
    picks: impl Iterator<Item = Option<usize>>,
    rows: &mut Vec<Option<&'a [u8]>>,
) {
    let nulls = array.nulls();
    let picks = picks.map(|pick| pick.filter(|&row| nulls.is_none_or(|nulls| nulls.is_valid(row))));
    if let Some(strings) = array.as_string_opt::<i32>() {
        rows.extend(picks.map(|pick| Some(strings.value(pick?).as_bytes())));
    } else if let Some(strings) = array.as_string_opt::<i64>() {
        rows.extend(picks.map(|pick| Some(strings.value(pick?).as_bytes())));
    } else if let Some(strings) = array.as_string_view_opt() {
        rows.extend(picks.map(|pick| Some(strings.value(pick?).as_bytes())));
    } else if let Some(dictionary) = array.as_any_dictionary_opt() {
        let keys: Vec<_> = picks.map(|pick| key(array, pick?)).collect();
        gather(dictionary.values(), keys.into_iter(), rows);
    } else {
        rows.extend(picks.map(|_| None));
    }
}

fn key(dictionary: &dyn Array, row: usize) -> Option<usize> {
    downcast_dictionary_array!(
        dictionary => dictionary.key(row).filter(|&key| key < dictionary.values().len()),
        _ => None
    )
}

impl Rows for ArrowColumn {
    fn count(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    fn slice(&self, range: Range<usize>) -> Vec<Option<&[u8]>> {
        let mut rows = Vec::with_capacity(range.len());
        let mut chunk = self.ends.partition_point(|&end| end <= range.start);
        while rows.len() < range.len() {
            let (array, end) = (&self.chunks[chunk], self.ends[chunk]);
            let first = end - array.len();
            let picks = range.start + rows.len() - first..range.end.min(end) - first;
            gather(array, picks.map(Some), &mut rows);
            chunk += 1;
        }
        rows
    }
}
