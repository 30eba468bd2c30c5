"""Runs many edited forms of a Python program in one process. `mod.rs` has the protocol."""

from __future__ import annotations

import _thread
import builtins
import contextlib
import importlib
import io
import itertools
import json
import math
import os
import re
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FrameType
from typing import IO, Any, NamedTuple

MOST_SHOWN = 4000
SLACK = 3
ROUNDS_PER_MICROSECOND = 3
PRICE_OF_RUN = 100
TRACING_FACTOR = 5
MOST_MICROSECONDS_TRACED = 20_000
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
SOURCE, EDITS = json.loads(Path("edits.json").read_bytes())
LINE_STARTS = [0, *itertools.accumulate(len(line) + 1 for line in SOURCE.encode().split(b"\n"))]
PRICE_OF_COMPILING = len(re.sub(r"#.*|\s", "", SOURCE))

# It is there if the program is a function.
DRIVER = importlib.import_module("dolligi_driver") if Path("dolligi_driver.py").exists() else None

# The head of a loop, and the same with a count of its rounds. No line changes its number.
COUNTED_LOOPS = {
    r"(?m)^([ \t]*for .+? in )([^#\n]+):(?=\s*(#|$))": r"\1dolligi_each((\2), dolligi_rounds):",
    r"(?m)^([ \t]*while)\b([^#\n]+):(?=\s*(#|$))": r"\1 dolligi_rounds.__next__() and (\2):",
}

# The CPU time at which the run in hand counts as endless.
stop_at = math.inf


class Step(NamedTuple):
    limit: int
    most_failures: int
    given: bytes
    answer: bytes


class Hang(BaseException):
    """Not an `Exception`, so that few programs catch it."""


def watch() -> None:
    while True:
        time.sleep(0.005)
        if time.process_time() > stop_at:
            _thread.interrupt_main()


def hang() -> int:
    raise Hang


def interrupt(*_: object) -> None:
    # The run may have ended since the watcher looked.
    if time.process_time() > stop_at:
        raise Hang


def build(edits: list[int]) -> CodeType | None:
    text = SOURCE.encode()
    for start, end, new in sorted((part for edit in edits for part in EDITS[edit]), reverse=True):
        text = text[:start] + new.encode() + text[end:]
    plain = counted = text.decode()
    for head, counted_head in COUNTED_LOOPS.items():
        counted = re.sub(head, counted_head, counted)
    # A line that only looks like the head of a loop spoils the first.
    for version in (counted, plain):
        with contextlib.suppress(SyntaxError, ValueError, RecursionError):
            return compile(version, "solution.py", "exec", dont_inherit=True)
    return None


def count_rounds(limit: int) -> Iterator[int]:
    """Makes the loops hang after so many microseconds, and gives the rounds that are left."""
    left = iter(range(limit * ROUNDS_PER_MICROSECOND, 0, -1))
    rounds = itertools.chain(left, iter(hang, 0))
    vars(builtins).update(dolligi_each=itertools.compress, dolligi_rounds=rounds)
    return left


def run(code: CodeType, given: bytes, limit: int) -> tuple[str, bytes]:
    """How the run ended, and what it printed."""
    global stop_at
    printed = io.BytesIO()
    output = io.TextIOWrapper(printed, "utf-8")

    def open_stream(_: object, mode: str = "r", *__: object, **___: object) -> IO[Any]:
        if "r" not in mode:
            return output
        return io.BytesIO(given) if "b" in mode else io.TextIOWrapper(io.BytesIO(given), "utf-8")

    names = {"__name__": "__main__", "__file__": "solution.py", "open": open_stream}
    sys.stdin, sys.stdout = open_stream(0), output
    # This script's own frames count towards the limit.
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT + 4)
    try:
        try:
            stop_at = time.process_time() + SLACK * (limit / 1e6 + 0.01)
            if DRIVER:
                DRIVER.run(code)
            else:
                exec(code, {**names, "__builtins__": builtins})  # noqa: S102
        except SystemExit as leaving:
            if leaving.code:
                raise
        finally:
            stop_at = math.inf
        output.flush()
        return "done", printed.getvalue()
    except Hang:
        stop_at = math.inf
        return "hang", b""
    except BaseException:  # noqa: BLE001
        return "crash", b""


def sites_reached(code: CodeType, step: Step) -> bytes:
    """Runs the program again. A line's first byte counts arrivals, and its second a loop's repeats."""
    sites: list[int] = []

    def enter(frame: FrameType, *_: object) -> Any:
        last_line = 0

        def follow(frame: FrameType, event: str, _: object) -> Any:
            nonlocal last_line
            if event == "line":
                sites.append(LINE_STARTS[frame.f_lineno - 1] + (frame.f_lineno <= last_line))
                last_line = frame.f_lineno
            return follow

        return follow if frame.f_code.co_filename == code.co_filename else None

    limit = min(step.limit, MOST_MICROSECONDS_TRACED)
    count_rounds(limit)
    sys.settrace(enter)
    run(code, step.given, TRACING_FACTOR * limit)
    sys.settrace(None)
    return b"sites%s\n" % b"".join(b" %d:%d" % site for site in Counter(sites).items())


def try_candidate(
    edits: list[int], steps: list[Step], most_time: int, most_hangs: int, counts_sites: int
) -> tuple[list[bytes], int]:
    """What is to be reported of its runs, and their price. There are none if it does not compile."""
    code = build(edits)
    last_stop = time.process_time() + SLACK * most_time / 1e6
    report: list[bytes] = []
    failures = hangs = 0
    spent = PRICE_OF_COMPILING
    for step in steps:
        if code is None or spent > most_time or time.process_time() > last_stop:
            break
        left = count_rounds(step.limit)
        ending, printed = run(code, step.given, step.limit)
        micros = step.limit - next(left, 0) // ROUNDS_PER_MICROSECOND
        spent += PRICE_OF_RUN + micros
        if ending == "done":
            printed = b"\n".join(line.rstrip() for line in printed.rstrip().split(b"\n"))
            ending = "pass" if printed == step.answer else "wrong"
        shown = printed[:MOST_SHOWN].replace(b"\n", b"\x1f") if ending == "wrong" else b""
        report.append(b"%s %d %s\n" % (ending.encode(), micros, shown))
        if counts_sites:
            report.append(sites_reached(code, step))
            spent += TRACING_FACTOR * min(micros, MOST_MICROSECONDS_TRACED)
        failures += ending != "pass"
        hangs += ending == "hang"
        if failures > step.most_failures or hangs > most_hangs:
            break
    return report, spent


def read_step(orders: IO[bytes]) -> Step:
    limit, most_failures, input_length, answer_length = map(int, orders.readline().split())
    return Step(limit * 1000, most_failures, orders.read(input_length), orders.read(answer_length))


def main() -> None:
    orders, reports = io.BytesIO(sys.stdin.buffer.read()), sys.stdout.buffer
    budget, most_time, most_hangs, counts_sites, step_count = map(int, orders.readline().split())
    steps = [read_step(orders) for _ in range(step_count)]
    # A function's prints go there, and would soon fill what the judge allows.
    sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    signal.signal(signal.SIGINT, interrupt)
    sys.setswitchinterval(0.001)
    threading.Thread(target=watch, daemon=True).start()
    # Only the main thread can be interrupted, so a program's threads run on it.
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda *_: None  # type: ignore[method-assign]
    spent = 0
    for line in orders:
        _, *edits = map(int, line.split())
        report, price = try_candidate(edits, steps, most_time * 1000, most_hangs, counts_sites)
        spent += price
        reports.writelines([*report, b"end %d\n" % price])
        reports.flush()
        if spent > budget * 1000 or time.process_time() > SLACK * budget / 1000:
            break


if __name__ == "__main__":
    main()
