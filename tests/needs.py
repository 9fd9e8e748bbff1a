"""What some tests need of their platform, as marks that skip them and say why."""

import ctypes
import errno
import os
import subprocess
import sys

import pytest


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
    return pytest.mark.skipif(os.name != "posix", reason=f"needs POSIX {what}")


IS_QEMU = not _can_start_python()
IS_WINE = os.name == "nt" and hasattr(ctypes.cdll.ntdll, "wine_get_version")

child = pytest.mark.skipif(IS_QEMU, reason="this emulator cannot start a Python")
speed = pytest.mark.skipif(IS_QEMU, reason="the slow tests take hours on this emulator")
memory_cap = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
windows = pytest.mark.skipif(os.name != "nt", reason="is about Windows")
cluster = pytest.mark.skipif(IS_WINE, reason="Dask's LocalCluster hangs under Wine")
