//! Calls from the core back into Python code, such as a progress bar or an `__index__` method.
//!
//! Suppose that a daemon thread is inside such a call when the program exits, and that the Python code
//! then tries to reacquire the GIL. Before 3.14, CPython ends the thread with `pthread_exit`, which on
//! Linux unwinds its stack. Unwinding through Rust's frames that way aborts the process. So each call
//! here stops the unwinding in the first Rust frame, and parks the thread until the process is gone.
//! CPython itself does the same from 3.14 on.
//!
//! PyO3's own methods for these jobs have no such guard, so `clippy.toml` forbids them.
//!
//! Dropping the last reference to an object can run Python code too, such as a generator's `finally`,
//! and that cannot be guarded here. So the Python layer turns users' iterables into lists before it
//! calls the core, and keeps those lists alive until the call returns.

use std::{mem, ptr, thread};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

type Object<'py> = Bound<'py, PyAny>;

/// `callable(*arguments)`
pub fn call<'py>(
    callable: &Object<'py>,
    arguments: impl IntoPyObject<'py, Target = PyTuple>,
) -> PyResult<Object<'py>> {
    let arguments = pyo3::IntoPyObjectExt::into_bound_py_any(arguments, callable.py())?;
    binary(ffi::PyObject_CallObject, callable, &arguments)
}

/// `object.name`
pub fn attribute<'py>(object: &Object<'py>, name: &str) -> PyResult<Object<'py>> {
    binary(ffi::PyObject_GetAttr, object, &PyString::new(object.py(), name))
}

/// `import name`
pub fn import<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    unary(ffi::PyImport_Import, &PyString::new(py, name))
}

/// `operator.index(value)`
pub fn index<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    unary(ffi::PyNumber_Index, value)
}

/// `str(value)`
pub fn as_text(value: &Object) -> PyResult<String> {
    let text = unary(ffi::PyObject_Str, value)?;
    Ok(text.cast::<PyString>()?.to_string_lossy().into_owned())
}

/// Calls a CPython function under the guard. `function` must borrow its argument, and return either a
/// new reference, or null if it raised an exception.
#[inline]
#[expect(unsafe_code, reason = "PyO3 declares that CPython's functions never unwind")]
fn unary<'py>(
    function: unsafe extern "C" fn(*mut PyObject) -> *mut PyObject,
    argument: &Object<'py>,
) -> PyResult<Object<'py>> {
    type MayUnwind = unsafe extern "C-unwind" fn(*mut PyObject) -> *mut PyObject;
    // SAFETY: the two ABIs differ only in whether unwinding is expected. The volatile read stops the
    // compiler from seeing that the function was declared as never unwinding. The argument is alive,
    // and the thread is attached.
    unsafe {
        let function = ptr::read_volatile((&raw const function).cast::<MayUnwind>());
        Bound::from_owned_ptr_or_err(argument.py(), guarded(|| function(argument.as_ptr())))
    }
}

/// Like [`unary`], with two arguments.
#[expect(unsafe_code, reason = "PyO3 declares that CPython's functions never unwind")]
fn binary<'py>(
    function: unsafe extern "C" fn(*mut PyObject, *mut PyObject) -> *mut PyObject,
    first: &Object<'py>,
    second: &Object<'py>,
) -> PyResult<Object<'py>> {
    type MayUnwind = unsafe extern "C-unwind" fn(*mut PyObject, *mut PyObject) -> *mut PyObject;
    // SAFETY: as in `unary`.
    unsafe {
        let function = ptr::read_volatile((&raw const function).cast::<MayUnwind>());
        let result = guarded(|| function(first.as_ptr(), second.as_ptr()));
        Bound::from_owned_ptr_or_err(first.py(), result)
    }
}

#[inline]
fn guarded<T>(work: impl FnOnce() -> T) -> T {
    /// Parks the thread when it is dropped, which happens only during unwinding.
    struct SleepForEver;

    impl Drop for SleepForEver {
        fn drop(&mut self) {
            loop {
                thread::park();
            }
        }
    }

    let guard = SleepForEver;
    let result = work();
    mem::forget(guard);
    result
}
