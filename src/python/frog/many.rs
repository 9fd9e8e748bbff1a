//! Columns of frog boards.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::attempts::grade::warning;
use crate::batch::rows::Rows;
use crate::error::Result;
use crate::frog::many::{self, Many, Targets};
use crate::frog::player::Player;
use crate::frog::solve::Limit;
use crate::python::arguments::count;
use crate::python::attempts::attempts;
use crate::python::column::rows;
use crate::python::results::{array, named_columns};
use crate::python::watch::{Control, watched};

/// The columns that a call takes.
struct Input {
    boards: Box<dyn Rows>,
    /// The column of targets, and whether it is a single row that serves as the target of every board.
    targets: Option<(Box<dyn Rows>, bool)>,
}

impl Input {
    /// If `lenient`, a row that is not text counts as missing.
    fn new(boards: &Bound<PyAny>, targets: Option<&Bound<PyAny>>, lenient: bool) -> PyResult<Self> {
        let read = |targets: &Bound<PyAny>| {
            let is_shared =
                targets.is_instance_of::<PyString>() || targets.is_instance_of::<PyBytes>();
            let column =
                if is_shared { &PyList::new(targets.py(), [targets])?.into_any() } else { targets };
            PyResult::Ok((rows(column, "targets", lenient)?, is_shared))
        };
        Ok(Self {
            boards: rows(boards, "boards", lenient)?,
            targets: targets.map(read).transpose()?,
        })
    }

    fn run<T: Send>(
        &self,
        py: Python,
        control: Control,
        work: impl FnOnce(Many) -> Result<T> + Send,
    ) -> PyResult<T> {
        let targets = self.targets.as_ref().map(|(targets, is_shared)| match is_shared {
            true => Targets::One(targets.slice(0..1)[0]),
            false => Targets::Each(&**targets),
        });
        let boards = &*self.boards;
        watched(py, control, |watch| work(Many { boards, targets, watch }))
    }
}

/// Like [`solve_many`], but returns a list, so that the command line need not import numpy.
#[pyfunction]
pub fn solve_list(
    boards: &Bound<PyAny>,
    targets: Option<&Bound<PyAny>>,
    limit: Limit,
    control: Control,
) -> PyResult<Vec<i32>> {
    Input::new(boards, targets, false)?.run(boards.py(), control, |many| many.solve(limit))
}

#[pyfunction]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    targets: Option<&Bound<PyAny>>,
    limit: Limit,
    control: Control,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    array(boards.py(), solve_list(boards, targets, limit, control)?)
}

/// Returns a flat array with four flags for each row, one per move.
#[pyfunction]
pub fn hints_many<'py>(
    boards: &Bound<'py, PyAny>,
    targets: Option<&Bound<PyAny>>,
    control: Control,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let py = boards.py();
    let hints = Input::new(boards, targets, false)?.run(py, control, |many| many.hints())?;
    array(py, hints.into_flattened())
}

/// Returns an optional warning, which Python issues after closing the progress bar, and the columns.
#[pyfunction]
pub fn grade_many<'py>(
    boards: &Bound<'py, PyAny>,
    column: &Bound<PyAny>,
    targets: Option<&Bound<PyAny>>,
    names: Option<Vec<String>>,
    errors: &str,
    control: Control,
) -> PyResult<(Option<String>, Bound<'py, PyDict>)> {
    let (py, request) = (boards.py(), many::grade::SCHEMA.request(names.as_deref(), errors)?);
    let input = Input::new(boards, targets, request.is_lenient)?;
    let hint = "if solve_moves gave None, pass it limit=None";
    let attempts = attempts(column, request.is_lenient, "row", hint)?;
    let parts = input.run(py, control, |many| many.grade(&attempts, &request))?;
    Ok((warning(&request, &parts), named_columns(py, &request, parts)?))
}

#[pyfunction]
pub fn analyze<'py>(
    boards: &Bound<'py, PyAny>,
    names: Option<Vec<String>>,
    errors: &str,
    control: Control,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, request) = (boards.py(), many::analyze::SCHEMA.request(names.as_deref(), errors)?);
    let input = Input::new(boards, None, request.is_lenient)?;
    let parts = input.run(py, control, |many| many.analyze(&request))?;
    named_columns(py, &request, parts)
}

#[pyfunction]
pub fn success_chance<'py>(
    boards: &Bound<'py, PyAny>,
    lookahead: &Bound<PyAny>,
    spare: &Bound<PyAny>,
    control: Control,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let player = Player::new(count(lookahead, "lookahead")?, count(spare, "spare")?)?;
    let (py, input) = (boards.py(), Input::new(boards, None, false)?);
    array(py, input.run(py, control, |many| many.success_chance(player))?)
}
