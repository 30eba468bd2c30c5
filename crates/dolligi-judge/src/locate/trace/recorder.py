"""Logs each change to the tables of a program. `boards.rs` reads the log."""

from __future__ import annotations

import sys
import threading
from collections import deque
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

SIDE = 18
SEQUENCES = (list, tuple, deque)


def cell(value: object) -> str:
    text = str(value) if isinstance(value, (int, float, str)) else ""
    whole, _, fraction = text.strip().partition(".")
    return whole if whole.lstrip("-").isdigit() and fraction in ("", "0") else "_"


def corner(table: Any) -> list[tuple[object, ...]] | None:
    """The top left of a table, or None for anything else."""
    if type(table).__name__ == "ndarray" and table.ndim == 2:
        table = table[:SIDE, :SIDE].tolist()
    elif isinstance(table, dict) and (0 in table or 1 in table):
        table = [table.get(index) for index in range(SIDE)]
    elif not isinstance(table, SEQUENCES):
        return None
    rows = [
        tuple(islice(row, SIDE)) if isinstance(row, SEQUENCES) else ()
        for row in islice(table, SIDE)
    ]
    return rows if any(rows) else None


class Recorder:
    def __init__(self, file: str) -> None:
        self.file = file
        self.log = open("dolligi-trace.log", "w", buffering=1)  # noqa: SIM115
        self.line = 0
        self.tables: dict[str, list[tuple[object, ...]]] = {}

    def restart(self) -> None:
        """Forgets all so far. A function's driver calls it just before the function."""
        self.log.seek(0)
        self.log.truncate()
        self.tables.clear()

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != self.file:
            return None
        # Whatever has changed since the last event is the work of the line that was running.
        self.watch(frame.f_globals, "global")
        if frame.f_locals is not frame.f_globals:
            self.watch(frame.f_locals, frame.f_code.co_name)
        running = frame.f_back if event == "return" else frame
        if event != "call" and running and running.f_code.co_filename == self.file:
            # The line that starts this recorder stands above the program's first.
            self.line = running.f_lineno - 1
        return self.trace

    def watch(self, variables: dict[str, Any], scope: str) -> None:
        for name, value in list(variables.items()):
            if name == "self":
                fields = getattr(value, "__dict__", {})
                self.watch({f"self.{field}": fields[field] for field in fields}, "object")
            rows = corner(value)
            key = f"{name}@{scope}"
            if rows is None or name.startswith(".") or self.tables.get(key) == rows:
                continue
            self.tables[key] = rows
            text = ";".join(",".join(map(cell, row)) for row in rows)
            print(self.line, key, text, file=self.log)


program = sys._getframe(1)
recorder = Recorder(program.f_code.co_filename)
program.f_trace = recorder.trace
threading.settrace(recorder.trace)
sys.settrace(recorder.trace)
