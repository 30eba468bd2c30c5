"""Runs one program on many tests inside this process, which spares a start for each.

Takes a Python file or a shared library with a `main`, and the tests' paths on standard input.
Prints a dot for each test passed, and ends, in whatever way, at the first that is not.
It keeps to Python 3.9, so that PyPy can run it.
"""

import ctypes
import io
import os
import signal
import sys
import tempfile
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

SECONDS_FOR_A_TEST = 10


def is_right(output: bytes, test: Path) -> bool:
    """The judge's rule: only spaces at the ends of lines, and blank lines at the end, may differ."""
    lines = [line.rstrip() for line in output.rstrip().split(b"\n")]
    return b"\n".join(lines) == test.with_suffix(".out").read_bytes().rstrip()


def load_python(path: str) -> Callable[[Path], bytes]:
    """As the body of a function, the program has fresh variables in each call, and runs faster."""
    scope: dict[str, Any] = {}
    exec("def main():\n" + textwrap.indent(Path(path).read_text(), " "), scope)  # noqa: S102

    def run(test: Path) -> bytes:
        output = io.StringIO()
        sys.stdin, sys.stdout = io.StringIO(test.read_text()), output
        scope["main"]()
        return output.getvalue().encode()

    return run


def load_library(path: str) -> Callable[[Path], bytes]:
    """The library is opened anew for each test, which resets its global variables."""
    libc = ctypes.CDLL(None)
    stdin, stdout = (ctypes.c_void_p.in_dll(libc, name) for name in ("stdin", "stdout"))
    output, _ = tempfile.mkstemp(dir=".")
    os.dup2(output, 1)

    def run(test: Path) -> bytes:
        libc.freopen(bytes(test), b"r", stdin)
        libc.rewind(stdout)
        library = ctypes.CDLL(path)
        library.main()
        libc.dlclose(ctypes.c_void_p(library._handle))
        libc.fflush(stdout)
        return os.pread(output, os.lseek(output, 0, os.SEEK_CUR), 0)

    return run


def main(program: str) -> None:
    tests = [Path(line) for line in sys.stdin.read().splitlines()]
    report = os.dup(1)
    run = load_python(program) if program.endswith(".py") else load_library(program)
    for test in tests:
        signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_TEST)
        if not is_right(run(test), test):
            return
        os.write(report, b".")


if __name__ == "__main__":
    main(sys.argv[1])
