"""Runs many edited forms of a Python program in one process. `mod.rs` has the protocol."""

from __future__ import annotations

import _thread
import builtins
import importlib
import io
import itertools
import json
import math
import os
import signal
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from types import CodeType, FrameType
from typing import IO, Any, NamedTuple

MOST_SHOWN = 4000
MOST_TRACING_TIME = 0.12
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
SOURCE, EDITS = json.loads(Path("edits.json").read_bytes())
LINE_STARTS = [0, *itertools.accumulate(len(line) + 1 for line in SOURCE.encode().split(b"\n"))]

# It is there if the program is a function.
DRIVER = importlib.import_module("dolligi_driver") if Path("dolligi_driver.py").exists() else None

# The CPU time at which the run in hand counts as endless.
stop_at = math.inf


class Step(NamedTuple):
    limit: float
    most_failures: int
    given: bytes
    answer: bytes


class Hang(BaseException):
    """Not an `Exception`, so that few programs catch it."""


def watch() -> None:
    while True:
        time.sleep(0.002)
        if time.process_time() > stop_at:
            _thread.interrupt_main()


def interrupt(*_: object) -> None:
    # The run may have ended since the watcher looked.
    if time.process_time() > stop_at:
        raise Hang


def build(edits: list[int]) -> CodeType | None:
    text = SOURCE.encode()
    for start, end, new in sorted((part for edit in edits for part in EDITS[edit]), reverse=True):
        text = text[:start] + new.encode() + text[end:]
    try:
        return compile(text.decode(), "solution.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError):
        return None


def run(code: CodeType, given: bytes, limit: float) -> tuple[str, bytes]:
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
            stop_at = time.process_time() + limit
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

    sys.settrace(enter)
    run(code, step.given, min(4 * step.limit, MOST_TRACING_TIME))
    sys.settrace(None)
    return b"sites%s\n" % b"".join(b" %d:%d" % site for site in Counter(sites).items())


def try_candidate(
    edits: list[int], steps: list[Step], most_time: float, most_hangs: int, counts_sites: int
) -> list[bytes]:
    """What is to be reported of its runs. There are none if it does not compile."""
    code = build(edits)
    began = time.process_time()
    report: list[bytes] = []
    failures = hangs = 0
    for step in steps:
        started = time.process_time()
        if code is None or started - began > most_time:
            break
        ending, printed = run(code, step.given, step.limit)
        if ending == "done":
            printed = b"\n".join(line.rstrip() for line in printed.rstrip().split(b"\n"))
            ending = "pass" if printed == step.answer else "wrong"
        shown = printed[:MOST_SHOWN].replace(b"\n", b"\x1f") if ending == "wrong" else b""
        micros = (time.process_time() - started) * 1e6
        report.append(b"%s %d %s\n" % (ending.encode(), micros, shown))
        if counts_sites:
            report.append(sites_reached(code, step))
        failures += ending != "pass"
        hangs += ending == "hang"
        if failures > step.most_failures or hangs > most_hangs:
            break
    return report


def read_step(orders: IO[bytes]) -> Step:
    limit, most_failures, input_length, answer_length = map(int, orders.readline().split())
    return Step(limit / 1000, most_failures, orders.read(input_length), orders.read(answer_length))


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
    for line in orders:
        _, *edits = map(int, line.split())
        report = try_candidate(edits, steps, most_time / 1000, most_hangs, counts_sites)
        reports.writelines([*report, b"end\n"])
        reports.flush()
        if time.process_time() > budget / 1000:
            break


if __name__ == "__main__":
    main()
