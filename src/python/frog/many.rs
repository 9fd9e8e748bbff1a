//! Columns of frog boards.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::attempts::grade::{warning, warning_for_steps};
use crate::error::Result;
use crate::frog::many::{self, Many};
use crate::frog::player::Player;
use crate::frog::solve::Limit;
use crate::python::arguments::count;
use crate::python::attempts::attempts;
use crate::python::column::rows;
use crate::python::results::{array, named_columns};
use crate::python::watch::{Control, watched};

const IF_MISSING: &str = "if solve_moves gave None, pass it limit=None";

/// Reads the boards and any targets, and runs `work` on them without the GIL. If `lenient`, a row that
/// is not text counts as missing.
fn run<T: Send>(
    (boards, targets): (&Bound<PyAny>, Option<&Bound<PyAny>>),
    lenient: bool,
    control: Control,
    work: impl FnOnce(Many) -> Result<T> + Send,
) -> PyResult<T> {
    let py = boards.py();
    let shared =
        targets.filter(|it| it.is_instance_of::<PyString>() || it.is_instance_of::<PyBytes>());
    let listed = shared.map(|target| PyList::new(py, [target])).transpose()?;
    let (boards, is_target_shared) = (rows(boards, "boards", lenient)?, shared.is_some());
    let targets =
        listed.as_deref().or(targets).map(|all| rows(all, "targets", lenient)).transpose()?;
    let (boards, targets) = (&*boards, targets.as_deref());
    watched(py, control, |watch| work(Many { boards, targets, is_target_shared, watch }))
}

/// Like [`solve_many`], but returns a list, so that the command line need not import numpy.
#[pyfunction]
pub fn solve_list(
    boards: &Bound<PyAny>,
    targets: Option<&Bound<PyAny>>,
    limit: Limit,
    control: Control,
) -> PyResult<Vec<i32>> {
    run((boards, targets), false, control, |many| many.solve(limit))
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
    array(
        boards.py(),
        run((boards, targets), false, control, |many| many.hints())?.into_flattened(),
    )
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
    let attempts = attempts(column, request.is_lenient, "row", IF_MISSING, &mut control)?;
    let parts = run((boards, targets), request.is_lenient, control, |many| {
        many.grade(&attempts, &request)
    })?;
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
    let attempts = attempts(column, request.is_lenient, "row", IF_MISSING, &mut control)?;
    let parts = run((boards, targets), request.is_lenient, control, |many| {
        many.grade_steps(&attempts, &request)
    })?;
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
    let parts = run((boards, None), request.is_lenient, control, |many| many.analyze(&request))?;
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
    array(boards.py(), run((boards, None), false, control, |many| many.success_chance(player))?)
}
