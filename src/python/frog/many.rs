//! Columns of frog boards.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::attempts::grade::{warning, warning_for_steps};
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

const IF_MISSING: &str = "if solve_moves gave None, pass it limit=None";

/// The columns of boards that a call takes.
struct Input {
    boards: Box<dyn Rows>,
    targets: Option<Box<dyn Rows>>,
    /// Whether `targets` is a single row, which serves as the target of every board.
    is_target_shared: bool,
}

impl Input {
    /// If `is_lenient`, a row that is not text counts as missing.
    fn new(
        boards: &Bound<PyAny>,
        targets: Option<&Bound<PyAny>>,
        is_lenient: bool,
    ) -> PyResult<Self> {
        let boards = rows(boards, "boards", is_lenient)?;
        let Some(targets) = targets else {
            return Ok(Self { boards, targets: None, is_target_shared: false });
        };
        let is_target_shared =
            targets.is_instance_of::<PyString>() || targets.is_instance_of::<PyBytes>();
        let column = if is_target_shared {
            &PyList::new(targets.py(), [targets])?.into_any()
        } else {
            targets
        };
        Ok(Self { boards, targets: Some(rows(column, "targets", is_lenient)?), is_target_shared })
    }

    /// Runs `work` on these columns without the GIL.
    fn run<T: Send>(
        &self,
        py: Python,
        control: Control,
        work: impl FnOnce(Many) -> Result<T> + Send,
    ) -> PyResult<T> {
        let targets = self.targets.as_deref().map(|targets| match self.is_target_shared {
            true => Targets::One(targets.slice(0..1)[0]),
            false => Targets::Each(targets),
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
    mut control: Control,
) -> PyResult<(Option<String>, Bound<'py, PyDict>)> {
    let (py, request) = (boards.py(), many::grade::SCHEMA.request(names.as_deref(), errors)?);
    let input = Input::new(boards, targets, request.is_lenient)?;
    let attempts = attempts(column, request.is_lenient, "row", IF_MISSING, &mut control)?;
    let parts = input.run(py, control, |many| many.grade(&attempts, &request))?;
    Ok((warning(&request, &parts), named_columns(py, &request, parts)?))
}

/// Returns what [`grade_many`] does.
#[pyfunction]
pub fn grade_steps<'py>(
    boards: &Bound<'py, PyAny>,
    column: &Bound<PyAny>,
    targets: Option<&Bound<PyAny>>,
    names: Option<Vec<String>>,
    errors: &str,
    mut control: Control,
) -> PyResult<(Option<String>, Bound<'py, PyDict>)> {
    let (py, request) = (boards.py(), many::steps::SCHEMA.request(names.as_deref(), errors)?);
    let input = Input::new(boards, targets, request.is_lenient)?;
    let attempts = attempts(column, request.is_lenient, "row", IF_MISSING, &mut control)?;
    let parts = input.run(py, control, |many| many.grade_steps(&attempts, &request))?;
    Ok((warning_for_steps(&parts), named_columns(py, &request, parts)?))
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
