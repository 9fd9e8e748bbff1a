//! Columns of frog boards.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use super::attempts::attempts;
use crate::error::Result;
use crate::frog::grade::Grade;
use crate::frog::many::analyze::{Column, NULL};
use crate::frog::many::{Many, Targets, grade::OnFault};
use crate::frog::solve::Limit;
use crate::python::arguments::Threads;
use crate::python::column::rows;
use crate::python::results::{List, array, board_list, error_list};
use crate::python::watch::{Report, watched};
use crate::rows::Rows;

/// With -1 for null.
type Columns<'py> = Vec<Bound<'py, PyArray1<i64>>>;

/// The columns that a call takes.
struct Input {
    boards: Box<dyn Rows>,
    /// With whether its one row is the target of every board.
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
        threads: Threads,
        report: Report,
        work: impl FnOnce(Many) -> Result<T> + Send,
    ) -> PyResult<T> {
        let targets = self.targets.as_ref().map(|(targets, is_shared)| match is_shared {
            true => Targets::One(targets.slice(0..1)[0]),
            false => Targets::Each(&**targets),
        });
        let boards = &*self.boards;
        watched(py, report, |watch| work(Many { boards, targets, threads: threads.0, watch }))
    }
}

/// [`solve_many`] as a list, which spares the command the import of numpy.
#[pyfunction]
pub fn solve_list(
    boards: &Bound<PyAny>,
    targets: Option<&Bound<PyAny>>,
    limit: Limit,
    threads: Threads,
    report: Report,
) -> PyResult<Vec<i32>> {
    Input::new(boards, targets, false)?.run(boards.py(), threads, report, |many| many.solve(limit))
}

#[pyfunction]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    targets: Option<&Bound<PyAny>>,
    limit: Limit,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    array(boards.py(), solve_list(boards, targets, limit, threads, report)?)
}

/// Four cells for each row.
#[pyfunction]
pub fn hints_many<'py>(
    boards: &Bound<'py, PyAny>,
    targets: Option<&Bound<PyAny>>,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let py = boards.py();
    let hints =
        Input::new(boards, targets, false)?.run(py, threads, report, |many| many.hints())?;
    array(py, hints.into_flattened())
}

/// The numeric columns that are named, and each row's error. The caller has checked the names.
#[pyfunction]
pub fn grade_many<'py>(
    boards: &Bound<'py, PyAny>,
    column: &Bound<PyAny>,
    targets: Option<&Bound<PyAny>>,
    names: Vec<String>,
    errors: &str,
    threads: Threads,
    report: Report,
) -> PyResult<(Columns<'py>, List<'py>)> {
    let py = boards.py();
    let on_fault = match errors {
        "raise" => OnFault::Raise,
        "report" => OnFault::Report,
        _ => OnFault::Stop,
    };
    let input = Input::new(boards, targets, on_fault != OnFault::Raise)?;
    let attempts = attempts(column, on_fault)?;
    let rows = input.run(py, threads, report, |many| many.grade(&attempts, on_fault))?;
    let columns = names.iter().map(|name| {
        let field: fn(&Grade) -> i64 = match name.as_str() {
            "solved" => |grade| grade.solved.into(),
            "used" => |grade| grade.used.into(),
            "optimal" => |grade| grade.optimal.into(),
            "wasted" => |grade| grade.wasted().into(),
            "remaining" => |grade| grade.remaining.into(),
            _ => |grade| grade.first_mistake.map_or(NULL, i64::from),
        };
        py.check_signals()?;
        array(
            py,
            py.detach(|| rows.iter().map(|row| row.grade.as_ref().map_or(NULL, field)).collect()),
        )
    });
    let errors =
        rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.error.as_deref()?)));
    Ok((columns.collect::<PyResult<_>>()?, error_list(py, rows.len(), errors)?))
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
    let input = Input::new(boards, None, report_errors)?;
    let (parts, columns) = input.run(py, threads, report, |many| {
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
        error_list(py, input.boards.count(), errors)?,
    ))
}
