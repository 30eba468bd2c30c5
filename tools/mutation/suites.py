"""The judge's tests, taken from `dolligi export`. Each input is kept once, under its hash."""

import functools
import hashlib
import subprocess
import tempfile
from pathlib import Path


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def suite(dolligi: Path, problem: str, seed: int, store: Path) -> list[Path]:
    """The inputs of one seed, shortest first. Each has its answer beside it, as `.out`."""
    tests = []
    with tempfile.TemporaryDirectory(dir=store) as folder:
        command = [str(dolligi), "export", problem, folder, "--seed", str(seed)]
        subprocess.run(command, check=True, capture_output=True)
        for exported in sorted(Path(folder).glob("*.in")):
            # Export adds a case for each known mistake, which the judge's search does not run.
            if _is_style(dolligi, problem, exported.stem.partition("-")[2]):
                test = store / f"{digest(exported.read_bytes())}.in"
                exported.with_suffix(".out").replace(test.with_suffix(".out"))
                tests.append(exported.replace(test))
    return sorted(tests, key=lambda test: test.stat().st_size)


@functools.cache
def _is_style(dolligi: Path, problem: str, name: str) -> bool:
    command = [str(dolligi), "gen", problem, "--style", name]
    return subprocess.run(command, check=False, capture_output=True).returncode == 0
