"""A mutant, built and run as the judge would. What it has passed is kept between runs."""

import contextlib
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import batch
from suites import digest

COMPILERS = {".c": ["gcc", "-std=gnu17", "-xc"], ".cpp": ["g++", "-std=gnu++17", "-xc++"]}
LIMITS = {resource.RLIMIT_AS: 2 << 30, resource.RLIMIT_FSIZE: 32 << 20, resource.RLIMIT_CORE: 0}

# The judge rejects a program at twice its language's time limit.
NATIVE_SECONDS, PYTHON_SECONDS = 2, 10


class Program:
    def __init__(self, source: str, suffix: str, store: Path) -> None:
        self.source = source
        self.suffix = suffix
        self.is_python = suffix == ".py"
        self.folder = store / digest(source.encode())
        self.file = self.folder / ("main.py" if self.is_python else "main")
        self.record = self.folder / "passed"

    def build(self) -> str | None:
        """A hash of the machine code, or of a Python source. `None` if it does not compile."""
        if not self.record.exists():
            self.folder.mkdir(exist_ok=True)
            if self.is_python:
                with contextlib.suppress(SyntaxError):
                    compile(self.source, self.file, "exec")
                    self.file.write_text(self.source)
            else:
                self._compile(self.file)
            self.record.touch()
        return digest(self.file.read_bytes()) if self.file.exists() else None

    def fails(self, test: Path) -> bool:
        """Runs the program in a process of its own."""
        command = [sys.executable, "-IS", str(self.file)] if self.is_python else [str(self.file)]
        seconds = PYTHON_SECONDS if self.is_python else NATIVE_SECONDS
        with test.open("rb") as given, tempfile.TemporaryFile() as output:
            child = subprocess.Popen(command, stdin=given, stdout=output, stderr=subprocess.DEVNULL)
            _confine(child.pid, LIMITS | {resource.RLIMIT_CPU: seconds})
            status = child.wait()
            output.seek(0)
            return status != 0 or not batch.is_right(output.read(), test)

    def search(self, tests: list[Path]) -> Path | None:
        """The first of many tests that the program fails, confirmed by `fails`."""
        passed = set(self.record.read_text().split())
        left = [test for test in tests if test.stem not in passed]
        while left:
            count = self._count_passed(left)
            if count < len(left) and self.fails(left[count]):
                return left[count]
            with self.record.open("a") as record:
                record.writelines(f"{test.stem}\n" for test in left[: count + 1])
            left = left[count + 1 :]
        return None

    def _count_passed(self, tests: list[Path]) -> int:
        if self.is_python:
            command = [shutil.which("pypy3") or sys.executable, batch.__file__, str(self.file)]
        else:
            library = self.file.with_suffix(".so")
            if not library.exists():
                self._compile(library, "-shared", "-fPIC", "-fno-semantic-interposition")
            command = [sys.executable, batch.__file__, str(library)]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with tempfile.TemporaryDirectory() as scratch:
            child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere, cwd=scratch)
            _confine(child.pid, LIMITS)
            dots, _ = child.communicate(b"\n".join(map(bytes, tests)))
        return len(dots)

    def _compile(self, target: Path, *flags: str) -> None:
        command = [*COMPILERS[self.suffix], "-O2", *flags, "-o", str(target), "-"]
        subprocess.run(command, input=self.source.encode(), capture_output=True, check=False)


def _confine(process: int, limits: dict[int, int]) -> None:
    for kind, limit in limits.items():
        resource.prlimit(process, kind, (limit, limit))
