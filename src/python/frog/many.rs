//! Columns of frog boards.

use numpy::PyArray1;
use pyo3::prelude::*;

use crate::error::Result;
use crate::frog::many::analyze::{Column, NULL};
use crate::frog::many::{Many, Targets, grade::Grade};
use crate::frog::solve::Limit;
use crate::python::arguments::Threads;
use crate::python::column::rows;
use crate::python::results::{List, array, board_list, error_list};
use crate::python::steps::Steps;
use crate::python::watch::{Report, watched};
use crate::rows::Rows;

/// With -1 for null.
type Columns<'py> = Vec<Bound<'py, PyArray1<i64>>>;

fn run<T: Send>(
    py: Python,
    boards: &dyn Rows,
    threads: Threads,
    report: Report,
    work: impl FnOnce(Many) -> Result<T> + Send,
) -> PyResult<T> {
    watched(py, report, |watch| work(Many { boards, threads: threads.0, watch }))
}

/// [`solve_many`] as a list, which spares the command the import of numpy.
#[pyfunction]
pub fn solve_list(
    boards: &Bound<PyAny>,
    limit: Limit,
    threads: Threads,
    report: Report,
) -> PyResult<Vec<i32>> {
    run(boards.py(), &*rows(boards, "boards", false)?, threads, report, |many| many.solve(limit))
}

#[pyfunction]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    limit: Limit,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    array(boards.py(), solve_list(boards, limit, threads, report)?)
}

/// If `is_shared`, the one row of `targets` is the target of every board.
#[pyfunction]
pub fn solve_towards<'py>(
    boards: &Bound<'py, PyAny>,
    targets: &Bound<PyAny>,
    is_shared: bool,
    limit: Limit,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let py = boards.py();
    let (boards, targets) = (rows(boards, "boards", false)?, rows(targets, "targets", false)?);
    let targets = match is_shared {
        true => Targets::One(targets.slice(0..1)[0]),
        false => Targets::Each(&*targets),
    };
    array(py, run(py, &*boards, threads, report, |many| many.solve_towards(targets, limit))?)
}

/// Four cells for each row.
#[pyfunction]
pub fn hints_many<'py>(
    boards: &Bound<'py, PyAny>,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let py = boards.py();
    let hints = run(py, &*rows(boards, "boards", false)?, threads, report, |many| many.hints())?;
    array(py, hints.into_flattened())
}

/// The columns in the order of `Grade`'s fields, and each row's error.
#[pyfunction]
pub fn grade_many<'py>(
    boards: &Bound<'py, PyAny>,
    attempts: &Bound<PyAny>,
    report_errors: bool,
    threads: Threads,
    report: Report,
) -> PyResult<(Columns<'py>, List<'py>)> {
    const FIELDS: [fn(&Grade) -> i64; 5] = [
        |grade| grade.solved.into(),
        |grade| grade.used.into(),
        |grade| grade.optimal.into(),
        |grade| grade.wasted.into(),
        |grade| grade.first_mistake.map_or(NULL, i64::from),
    ];
    let py = boards.py();
    let boards = rows(boards, "boards", report_errors)?;
    let attempts = Steps::moves().attempts(attempts, report_errors)?;
    let grades = run(py, &*boards, threads, report, |many| many.grade(&attempts, report_errors))?;
    let columns = FIELDS.into_iter().map(|field| {
        py.check_signals()?;
        array(py, py.detach(|| grades.iter().map(|row| row.as_ref().map_or(NULL, field)).collect()))
    });
    let errors = grades.iter().enumerate();
    let errors = errors.filter_map(|(row, grade)| Some((row, &**grade.as_ref().err()?)));
    Ok((columns.collect::<PyResult<_>>()?, error_list(py, grades.len(), errors)?))
}

/// The boards, the numeric columns, and each row's error.
#[pyfunction]
pub fn analyze<'py>(
    boards: &Bound<'py, PyAny>,
    names: Vec<String>,
    spell_boards: bool,
    report_errors: bool,
    threads: Threads,
    report: Report,
) -> PyResult<(List<'py>, Columns<'py>, List<'py>)> {
    let py = boards.py();
    let wanted = Vec::from_iter(names.iter().filter_map(|name| Column::named(name)));
    let rows = rows(boards, "boards", report_errors)?;
    let (parts, columns) = run(py, &*rows, threads, report, |many| {
        let parts = many.analyze(&wanted, report_errors)?;
        let whole = |index: usize| {
            Vec::from_iter(parts.iter().map(|part| &part.columns[index][..])).concat()
        };
        let columns = (0..wanted.len()).map(|index| many.watch.check().map(|()| whole(index)));
        let columns = columns.collect::<Result<Vec<_>>>()?;
        Ok((parts, columns))
    })?;
    let spelled = parts.iter().filter(|_| spell_boards).flat_map(|part| &part.boards);
    let errors = parts.iter().flat_map(|part| &part.errors).map(|(row, error)| (*row, error));
    Ok((
        board_list(py, spelled)?,
        columns.into_iter().map(|cells| array(py, cells)).collect::<PyResult<_>>()?,
        error_list(py, rows.count(), errors)?,
    ))
}
