"""Packs the program of a wheel, with the READMEs and the licences, for people who have no Python.

Usage: python .ci/make_archive.py FOLDER_WITH_THE_WHEEL NAME
It writes NAME.zip for Windows, and otherwise NAME.tar.gz, which keeps the execute bit.
"""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCUMENTS = ["README.md", "README.ko.md", "LICENSE-APACHE", "LICENSE-MIT"]


def main() -> None:
    folder, name = Path(sys.argv[1]).resolve(), sys.argv[2]
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as files:
        [path] = [path for path in files.namelist() if ".data/scripts/" in path]
        program = files.read(path)
    if b"vcruntime140.dll" in program.lower():
        sys.exit("the program needs VCRUNTIME140.dll, which a learner's computer may lack")
    with tempfile.TemporaryDirectory() as temporary:
        content = Path(temporary) / name
        shutil.copytree(ROOT / "problems", content / "problems")
        for document in DOCUMENTS:
            shutil.copy(ROOT / document, content)
        (content / Path(path).name).write_bytes(program)
        (content / Path(path).name).chmod(0o755)
        shutil.make_archive(str(folder / name), "zip" if path.endswith(".exe") else "gztar", temporary, name)


main()
