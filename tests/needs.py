"""What some tests need of their platform, as marks and stand-ins that skip them and say why."""

import ctypes
import errno
import os
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec

import pytest

IS_PYODIDE = sys.platform == "emscripten"


def _can_start_python():
    try:
        subprocess.run([sys.executable, "-S", "-c", ""], check=True)
    except OSError as error:
        # Under QEMU the kernel cannot run the other CPU's programs. Any other failure is a fault.
        if error.errno != errno.ENOEXEC:
            raise
        return False
    return True


def posix(what):
    return pytest.mark.skipif(os.name != "posix" or IS_PYODIDE, reason=f"needs POSIX {what}")


class _Absent:
    """Stands in for a library and for everything in it. Calling any of that skips the test."""

    def __init__(self, name):
        self._name = name

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *_, **__):
        pytest.skip(f"needs {self._name}, which Pyodide lacks here", allow_module_level=True)

    def __instancecheck__(self, _):
        return False


def _library(name):
    """Anywhere else, a missing library is a fault in the test environment."""
    return _Absent(name) if IS_PYODIDE and not find_spec(name) else import_module(name)


pd, pl, pa, psutil = map(_library, ["pandas", "polars", "pyarrow", "psutil"])
HAS_FRAMES = not any(isinstance(library, _Absent) for library in (pd, pl, pa))

IS_QEMU = not IS_PYODIDE and not _can_start_python()
IS_WINE = os.name == "nt" and hasattr(ctypes.cdll.ntdll, "wine_get_version")

child = pytest.mark.skipif(IS_QEMU or IS_PYODIDE, reason="this platform cannot start a Python")
threads = pytest.mark.skipif(IS_PYODIDE, reason="Pyodide has no threads")
frames = pytest.mark.skipif(not HAS_FRAMES, reason="needs pandas, polars and pyarrow")
speed = pytest.mark.skipif(IS_QEMU, reason="the slow tests take hours on this emulator")
memory_cap = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
windows = pytest.mark.skipif(os.name != "nt", reason="is about Windows")
pyodide = pytest.mark.skipif(not IS_PYODIDE, reason="is about Pyodide")
cluster = pytest.mark.skipif(IS_WINE, reason="Dask's LocalCluster hangs under Wine")
