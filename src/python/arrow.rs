//! Reads a column of text, or of lists, in place, through the Arrow PyCapsule interface.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::ffi_stream::ArrayStreamReader;
use arrow_array::{
    Array, ArrayReader, ArrayRef, downcast_dictionary_array, downcast_integer_array, make_array,
};
use arrow_schema::{ArrowError, DataType};
use pyo3::exceptions::{PyAttributeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use super::callback;
use super::cell::{Cell, Holding};
use crate::batch::rows::{Rows, ranges};
use crate::error::Error;

pub struct ArrowColumn {
    chunks: Vec<ArrayRef>,
    /// For each chunk, the index just past its last row.
    ends: Vec<usize>,
}

impl ArrowColumn {
    pub fn import(source: &Bound<PyAny>, name: &str, holding: Holding) -> PyResult<Self> {
        let (kind, unread): (_, Box<dyn Iterator<Item = _>>) =
            if let Some(export) = method(source, "__arrow_c_stream__")? {
                let stream = import_stream(&export)?;
                (stream.field().data_type().clone(), Box::new(stream))
            } else {
                let array = import_array(&callback::attribute(source, "__arrow_c_array__")?)?;
                (array.data_type().clone(), Box::new([Ok(array)].into_iter()))
            };
        let fits = held_by(&kind).is_some_and(|held| held <= holding);
        // Libraries often give an empty column an arbitrary default type, so accept any type for one.
        if !fits && !is_empty(source) {
            let mut message = format!("{name} must be one column of text, not {kind}");
            if holding == Holding::ListsOfIntegers && kind.is_numeric() {
                message += "; each number may be a count of steps, but a list of them is expected";
            }
            return Err(PyTypeError::new_err(message));
        }
        let mut chunks: Vec<_> = unread.collect::<Result<_, _>>().map_err(unreadable)?;
        chunks.retain(|chunk| !chunk.is_empty());
        let running = chunks.iter().scan(0, |rows, chunk| {
            *rows += chunk.len();
            Some(*rows)
        });
        let ends = running.collect();
        Ok(Self { chunks, ends })
    }

    pub fn for_each_cell<'py>(
        &self,
        mut visit: impl FnMut(usize, Cell<'_, 'py>) -> PyResult<()>,
    ) -> PyResult<()> {
        let (mut texts, mut integers) = (Vec::new(), Vec::<Option<i128>>::new());
        for (chunk, end) in self.chunks.iter().zip(&self.ends) {
            let first = end - chunk.len();
            if is_text(chunk.data_type()) {
                for range in ranges(chunk.len(), 1 << 12) {
                    texts.clear();
                    gather(chunk, range.clone().map(Some), &mut texts);
                    for (row, text) in range.zip(&texts) {
                        visit(first + row, text.map_or(Cell::Missing, Cell::Text))?;
                    }
                }
                continue;
            }
            for row in 0..chunk.len() {
                if chunk.is_null(row) {
                    visit(first + row, Cell::Missing)?;
                    continue;
                }
                let (items, range) = list(chunk, row);
                texts.clear();
                integers.clear();
                let cell = downcast_integer_array!(
                    items => {
                        let at = |item| items.is_valid(item).then(|| items.value(item).into());
                        integers.extend(range.map(at));
                        Cell::Integers(&integers)
                    }
                    _ => {
                        gather(items, range.map(Some), &mut texts);
                        Cell::Texts(&texts)
                    }
                );
                visit(first + row, cell)?;
            }
        }
        Ok(())
    }
}

fn method<'py>(source: &Bound<'py, PyAny>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
    match callback::attribute(source, name) {
        Err(error) if error.is_instance_of::<PyAttributeError>(source.py()) => Ok(None),
        found => found.map(Some),
    }
}

fn is_empty(source: &Bound<PyAny>) -> bool {
    let length = callback::attribute(source, "__len__").and_then(|len| callback::call(&len, ()));
    length.is_ok_and(|length| matches!(length.extract(), Ok(0_usize)))
}

fn unreadable(error: ArrowError) -> PyErr {
    Error::invalid(format!("cannot read the column: {error}")).into()
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_stream(export: &Bound<PyAny>) -> PyResult<ArrayStreamReader> {
    // The requested schema is optional by the protocol, but polars 1.3 insists on it.
    let capsule = match callback::call(export, ()) {
        Err(error) if error.is_instance_of::<PyTypeError>(export.py()) => {
            callback::call(export, (export.py().None(),)).map_err(|_| error)
        }
        exported => exported,
    };
    let capsule = capsule?.cast_into::<PyCapsule>()?;
    let stream = capsule.pointer_checked(Some(c"arrow_array_stream"))?;
    // SAFETY: by the protocol a live capsule of this name holds a valid ArrowArrayStream. `from_raw`
    // moves it out and leaves a released one for the capsule's destructor.
    unsafe { ArrayStreamReader::from_raw(stream.cast().as_ptr()) }.map_err(unreadable)
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_array(export: &Bound<PyAny>) -> PyResult<ArrayRef> {
    let capsules: (Bound<PyCapsule>, Bound<PyCapsule>) = callback::call(export, ())?.extract()?;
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
    data.map(make_array).map_err(unreadable)
}

fn is_text(kind: &DataType) -> bool {
    match kind {
        DataType::Dictionary(_, values) => is_text(values),
        DataType::Binary | DataType::LargeBinary | DataType::BinaryView => true,
        _ => kind.is_string() || kind.is_null(),
    }
}

fn held_by(kind: &DataType) -> Option<Holding> {
    use DataType::{FixedSizeList, LargeList, LargeListView, List, ListView};
    let (List(item)
    | LargeList(item)
    | ListView(item)
    | LargeListView(item)
    | FixedSizeList(item, _)) = kind
    else {
        return is_text(kind).then_some(Holding::Text);
    };
    match item.data_type() {
        item if item.is_integer() => Some(Holding::ListsOfIntegers),
        item => is_text(item).then_some(Holding::ListsOfText),
    }
}

/// Returns the flat array of all the lists' items, and the range of it that belongs to `row`.
fn list(lists: &dyn Array, row: usize) -> (&dyn Array, Range<usize>) {
    if let Some(lists) = lists.as_list_opt::<i32>() {
        let offsets = lists.value_offsets();
        (lists.values(), offsets[row] as usize..offsets[row + 1] as usize)
    } else if let Some(lists) = lists.as_list_opt::<i64>() {
        let offsets = lists.value_offsets();
        (lists.values(), offsets[row] as usize..offsets[row + 1] as usize)
    } else if let Some(views) = lists.as_list_view_opt::<i32>() {
        let start = views.value_offset(row) as usize;
        (views.values(), start..start + views.value_size(row) as usize)
    } else if let Some(views) = lists.as_list_view_opt::<i64>() {
        let start = views.value_offset(row) as usize;
        (views.values(), start..start + views.value_size(row) as usize)
    } else {
        let lists = lists.as_fixed_size_list();
        let size = lists.value_length() as usize;
        (lists.values(), row * size..(row + 1) * size)
    }
}

/// Appends the text of `array` at each index in `picks` to `rows`. A `None` appends a missing value.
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
    } else if let Some(bytes) = array.as_binary_opt::<i32>() {
        rows.extend(picks.map(|pick| Some(bytes.value(pick?))));
    } else if let Some(bytes) = array.as_binary_opt::<i64>() {
        rows.extend(picks.map(|pick| Some(bytes.value(pick?))));
    } else if let Some(bytes) = array.as_binary_view_opt() {
        rows.extend(picks.map(|pick| Some(bytes.value(pick?))));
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
