"""The input functions of CS50's library. Each asks again until a line holds what it wants."""


def get_string(prompt: str) -> "str | None":
    try:
        return input(prompt)
    except EOFError:
        return None


def get_int(prompt: str) -> "int | None":
    while (line := get_string(prompt)) is not None:
        if _without_sign(line).isdecimal():
            return int(line)
    return None


def get_float(prompt: str) -> "float | None":
    while (line := get_string(prompt)) is not None:
        if _without_sign(line).replace(".", "", 1).isdecimal():
            return float(line)
    return None


def _without_sign(line: str) -> str:
    number = line.strip()
    return number[1:] if number.startswith(("+", "-")) else number
