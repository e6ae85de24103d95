"""What a recorded program calls. instrument/probes/mod.rs has the functions, and record/events.rs the format."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

MAX_DEPTH = 400
MAX_TOLD = 10_000
MAX_INKED = 100_000

inks: "dict[int, int]" = {}
plains: "dict[int, int]" = {}
callers: "list[int]" = []
events_left = stops = divisor = base = steps = current = 0


def start(*settings: int) -> None:
    global events_left, stops, divisor, base
    events_left, stops, divisor, base, first, *codes = settings
    inks.update((code, first + at * base) for at, code in enumerate(codes))
    # Each call takes two frames here.
    sys.setrecursionlimit(2 * sys.getrecursionlimit())


def tell(event: str) -> None:
    global events_left, current
    events_left -= 1
    if events_left > 0 and len(callers) <= MAX_DEPTH:
        sys.stdout.write(f"\x1e{event}\x1f")
        return
    sys.stdout.write("\x1e!\x1f")
    events_left = current = 0


def is_telling() -> bool:
    if events_left <= 0 and stops:
        raise SystemExit
    return events_left > 0


def whole(variable: "Callable[[], object]") -> str:
    try:
        value = variable()
    except NameError:
        return " _"
    return f" {value}" if type(value) is int and value.bit_length() < 63 else " _"


def step(site: int, *variables: "Callable[[], object]") -> bool:
    global steps, current
    if is_telling():
        current = steps = steps + 1
        tell(f"s{site}" + "".join(map(whole, variables)))
    return True


def enter(site: int) -> None:
    callers.append(current)
    if is_telling():
        tell(f"e{site}")


def leaves(function: "Callable[..., object]") -> "Callable[..., object]":
    def call(*values: object, **named: object) -> object:
        global current
        depth = len(callers)
        try:
            return function(*values, **named)
        finally:
            # With the wrong arguments, it was never entered.
            if len(callers) > depth:
                current = callers.pop()
                if events_left > 0:
                    tell("l")

    return call


def codes_of(text: str) -> str:
    return ",".join(map(str, map(ord, text)))


def as_row(row: "Any") -> "str | None":
    is_cells = type(row) is list and all(type(cell) is str for cell in row)
    return row if type(row) is str else "".join(row) if is_cells else None


def encoded(value: "Any") -> str:
    if type(value) is bool:
        return "t" if value else "f"
    if type(value) is float or (type(value) is int and value.bit_length() < 63):
        return str(value)
    if type(value) is str and len(value) <= MAX_TOLD:
        return "'" + codes_of(value)
    is_sized = type(value) in (list, tuple) and value and type(value[0]) in (str, list)
    if is_sized and len(value) * len(value[0]) <= MAX_TOLD:
        rows = [row for row in map(as_row, value) if row is not None]
        if len(rows) == len(value):
            return "[" + ";".join(map(codes_of, rows))
    return "_"


def note(site: int, value: object) -> object:
    if is_telling():
        tell(f"n{site} {encoded(value)}")
    return value


def changed(value: "Any", table: "dict[int, int]", room: int) -> object:
    if type(value) is str:
        return value.translate(table)
    if type(value) not in (list, tuple) or not 0 < len(value) <= room:
        return value
    items = [changed(item, table, room // len(value) // 2) for item in value]
    if type(value) is tuple:
        return tuple(items)
    # Others may hold the same list.
    value[:] = items
    return value


def ink(value: object) -> object:
    if events_left <= 0 or not current or not inks:
        return value
    digit = (current - 1) // divisor % base
    plains.update((first + digit, code) for code, first in inks.items())
    return changed(value, {code: first + digit for code, first in inks.items()}, MAX_INKED)


spell = ink


def plain(value: object) -> object:
    return value.translate(plains) if isinstance(value, str) else value
