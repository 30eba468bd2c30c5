"""Tests the judge's tests: every mutant that a long search exposes must fall to the default ones.

Exits with 1 if one escapes. Needs Linux, gcc and g++, and is much quicker with PyPy on the PATH.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from edits import Edit, all_edits
from programs import COMPILERS, Program
from suites import suite

ROOT = Path(__file__).resolve().parents[2]
TESTS, PROGRAMS = (ROOT / "target" / "mutation" / name for name in ("tests", "programs"))


def mutants(solution: Path, sample: int) -> Iterator[tuple[Edit, Program]]:
    """In random order, without those that do not compile or that compile to the same code."""
    source = solution.read_text()
    edits = list(all_edits(source, is_python=solution.suffix == ".py"))
    random.Random(sample).shuffle(edits)
    seen = {None, Program(source, solution.suffix, PROGRAMS).build()}
    for edit in edits:
        program = Program(edit.apply(source), solution.suffix, PROGRAMS)
        if (code := program.build()) not in seen:
            seen.add(code)
            yield edit, program


def score(problem: str, options: argparse.Namespace) -> Counter[str]:
    """Prints each mutant that the default tests let through, and a line for each solution."""
    default, *others = (
        suite(options.dolligi, problem, seed, TESTS) for seed in range(options.times + 1)
    )
    search = list(dict.fromkeys(test for tests in others for test in tests))
    print(f"{problem}: {len(default)} default tests, {len(search)} in the search", flush=True)

    total: Counter[str] = Counter()
    for solution in sorted((ROOT / "tests" / "solutions" / problem / "right").iterdir()):
        if solution.suffix not in [*COMPILERS, ".py"]:
            continue
        original = Program(solution.read_text(), solution.suffix, PROGRAMS)
        if not original.build() or any(map(original.fails, default)):
            sys.exit(f"{solution} is rejected before any edit; mend it or the tests")
        fates: Counter[str] = Counter()
        for edit, program in islice(mutants(solution, options.sample), options.mutants):
            if any(map(program.fails, default)):
                fates["caught"] += 1
                continue
            exposing = program.search(search)
            fate = "escaped" if exposing else "unexposed"
            fates[fate] += 1
            print(f"  {fate}: {solution.name}:{edit.line + 1} ({edit.kind}) {edit.text.strip()}")
            if exposing:
                print(f"    fails {exposing.relative_to(ROOT)}")
        print(f"{problem} {solution.name}: {summary(fates)}", flush=True)
        total += fates
    return total


def summary(fates: Counter[str]) -> str:
    counts = ", ".join(f"{fates[fate]} {fate}" for fate in ("caught", "escaped", "unexposed"))
    return f"{fates.total()} mutants, {counts}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 tools/mutation", description=__doc__)
    parser.add_argument("problems", nargs="*", default=["16927", "17822"])
    parser.add_argument("--dolligi", type=Path, default=ROOT / "target" / "debug" / "dolligi")
    parser.add_argument("--mutants", type=int, default=80, help="how many for each solution")
    parser.add_argument("--sample", type=int, default=0, help="the seed that picks the edits")
    parser.add_argument("--times", type=int, default=100, help="how many seeds to search")
    options = parser.parse_args()
    if not options.dolligi.is_file():
        parser.error(f"{options.dolligi} is missing; run `cargo build`")
    for store in TESTS, PROGRAMS:
        store.mkdir(parents=True, exist_ok=True)

    total = sum((score(problem, options) for problem in options.problems), Counter[str]())
    print(f"in all: {summary(total)}")
    return 1 if total["escaped"] else 0


if __name__ == "__main__":
    sys.exit(main())
