"""Starts the program that pip installed, since pip's folder of programs is often not on the PATH."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

NAME = "byeol.exe" if sys.platform == "win32" else "byeol"
TROUBLE = 2


def find_program() -> Path | None:
    try:
        recorded = [Path(str(file.locate())) for file in metadata.files("byeol") or [] if file.name == NAME]
    except metadata.PackageNotFoundError:
        recorded = []
    # `pip install --target` moves the program after it has recorded the place.
    beside = Path(__file__).parent.parent / "bin" / NAME
    return next((path for path in [*recorded, beside] if path.is_file()), None)


def main() -> int:
    program = find_program()
    if program is None:
        print(f"error: the program {NAME} is missing from this installation", file=sys.stderr)
        print("help: install byeol again, with `pip install --force-reinstall`", file=sys.stderr)
        return TROUBLE
    command = [str(program), *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(program, command)
    # Windows cannot replace a process. Ctrl-C reaches the program too, which tidies up and ends.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


sys.exit(main())
