"""Installs a wheel into a fresh environment outside the checkout, and uses it as a learner would.

Usage: python .ci/try_wheel.py FOLDER_WITH_THE_WHEEL
It needs a C and a C++ compiler, a JDK and Node.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent / "tests"
# For each language, one that is accepted and one that has a hint to prove.
ACCEPTED = [
    "programs/accepted/2447-list-recursion.py",
    "programs/accepted/2447-cell-recursion.c",
    "programs/accepted/2447-vector-string.cpp",
    "programs/accepted/2447-erase-centre.java",
    "programs/accepted/2447-row-recursion.js",
]
WRONG = [
    "attempts/2442-print-indented.py",
    "attempts/2439-scanf-s.c",
    "solutions/2448-array-5000-wide.cpp",
    "solutions/2448-never-flushed.java",
    "attempts/2444-reads-input-txt.js",
]


def run(command: list[str], sample: str, folder: Path) -> subprocess.CompletedProcess[bytes]:
    problem = Path(sample).name.split("-")[0]
    # Learners' files have Korean names.
    source = shutil.copy(TESTS / sample, folder / f"별 찍기{Path(sample).suffix}")
    return subprocess.run([*command, problem, source, "--json"], cwd=folder, stdout=subprocess.PIPE, check=False)


def told(is_as_expected: bool, output: bytes, what: str) -> bool:
    print("ok" if is_as_expected else f"FAILED {output!r}", what)
    return is_as_expected


def check(command: list[str], sample: str, folder: Path) -> bool:
    ran = run([*command, "check"], sample, folder)
    hints = json.loads(ran.stdout)["submissions"][0]["hints"] if ran.stdout else []
    seen = (ran.returncode, any(hint["proved"] for hint in hints))
    return told(seen == ((0, False) if sample in ACCEPTED else (1, True)), ran.stdout, f"check {sample}")


def trace(command: list[str], sample: str, folder: Path) -> bool:
    ran = run([*command, "trace", "-n", "9"], sample, folder)
    record = json.loads(ran.stdout or "{}")
    return told(record.get("verdict") == "AC" and bool(record["writes"]), ran.stdout, f"trace {sample}")


def main() -> int:
    [wheel] = Path(sys.argv[1]).glob("*.whl")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
        python = str(programs / "python")
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-index", wheel], check=True)
        results = [use([str(programs / "byeol")], sample, folder) for sample in ACCEPTED for use in (check, trace)]
        results += [check([python, "-m", "byeol"], sample, folder) for sample in WRONG]
    return 0 if all(results) else 1


sys.exit(main())
