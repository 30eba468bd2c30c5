"""The small edits that turn a right C, C++ or Python program into its mutants."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

OPERATORS = {
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "//": ["%"],
    "%": ["/"],
    "++": ["--"],
    "--": ["++"],
    "+=": ["-=", "="],
    "-=": ["+=", "="],
    "==": ["!=", "<=", ">="],
    "!=": ["==", ">"],
    "&&": ["||"],
    "||": ["&&"],
    "and": ["or"],
    "!": [""],
    "not": [""],
    "min": ["max"],
    "continue": ["break"],
    "break": ["continue"],
    "true": ["false"],
    "false": ["true"],
}
BOUNDS = {"<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"]}
TYPES = {"int": ["short", "signed char"], "long long": ["short"], "double": ["float", "int"]}
TWINS = ["nm", "NM", "ij", "xy", "rc", "hw"]
NAMES = {pair[side]: [pair[1 - side]] for pair in TWINS for side in (0, 1)}

# A number this large is the size of an array, and a larger array changes nothing.
CAPACITY = 50

TOKEN = re.compile(r"""".*?"|'.*?'|long long|\w+|\+\+|--|&&|\|\||//|[-+=!<>]=|\S""")
NOT_CODE = re.compile(r"\s*(#|//|from |import |$)")
C_STATEMENT = re.compile(r"(?:^\s*|(?<=\) )|(?<=else ))(?!for|if|else|while)(\w[^;{}]*);$")
PYTHON_STATEMENT = re.compile(r"^\s*(\w.*[^:])$")
CLAUSE = re.compile(r" (?:&&|\|\||and) [^&|:]+?(?= &&| \|\||\) |:$)")


@dataclass(frozen=True)
class Edit:
    kind: str
    line: int
    """Counted from 0."""
    text: str
    """What the line becomes."""

    def apply(self, source: str) -> str:
        lines = source.splitlines()
        lines[self.line] = self.text
        return "\n".join(lines) + "\n"


def all_edits(source: str, is_python: bool) -> Iterator[Edit]:
    """Some of these do not compile, and the caller drops them."""
    for number, line in enumerate(source.splitlines()):
        if not NOT_CODE.match(line):
            for kind, (start, end), text in _changes(line, is_python):
                yield Edit(kind, number, line[:start] + text + line[end:])


def _changes(line: str, is_python: bool) -> Iterator[tuple[str, tuple[int, int], str]]:
    for token in TOKEN.finditer(line):
        word = token.group()
        # A narrower loop counter is nearly always harmless, and would crowd out the other types.
        is_counter = line[: token.start()].endswith("for (")
        replacements = {
            "operator": ["//"] if is_python and word == "/" else OPERATORS.get(word, []),
            "bound": BOUNDS.get(word, []),
            "constant": _other_numbers(int(word)) if word.isdigit() else [],
            "name": NAMES.get(word, []),
            "type": [] if is_python or is_counter else TYPES.get(word, []),
        }
        for kind, texts in replacements.items():
            yield from ((kind, token.span(), text) for text in texts)
    if statement := (PYTHON_STATEMENT if is_python else C_STATEMENT).search(line):
        yield "dropped", statement.span(1), "pass" if is_python else ""
    yield from (("dropped", clause.span(), "") for clause in CLAUSE.finditer(line))


def _other_numbers(number: int) -> list[str]:
    others = [number - 1, number // 2] if number >= CAPACITY else [number - 1, number + 1]
    return [f"({other})" if other < 0 else str(other) for other in others]
