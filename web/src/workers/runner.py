"""Runs one program after another in Pyodide, each as if the interpreter had just started."""

import _sitebuiltins
import atexit
import builtins
import contextlib
import contextvars
import errno
import gc
import io
import json
import linecache
import os
import sys
import traceback
import zipimport
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn, TextIO

FOLDER = "/solution"
RECURSION_LIMIT = 1000
# The innermost frames of a traceback. A hundred thousand would take seconds to format.
FRAMES_SHOWN = 100
# These are standard modules, but the judge's Linux lacks them too.
WINDOWS_MODULES = {"msvcrt", "winreg", "winsound", "nt"}


class SuddenExit(BaseException):
    """For os._exit, which would end the interpreter itself."""

    def __init__(self, status: int) -> None:
        self.status = status


def exit_suddenly(status: int) -> NoReturn:
    raise SuddenExit(status)


def drop_further_output() -> None:
    os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), 1)
    os.close(nowhere)


class HeldInput(io.RawIOBase):
    """Standard input whose end is held back. The run is over when the program wants that end."""

    def __init__(self, whole: str, start: str) -> None:
        self.unread = io.BytesIO(start.encode())
        self.held = whole[len(start) :].encode()
        self.was_awaited = False
        self.text = io.TextIOWrapper(io.BufferedReader(self), encoding="utf-8")

    def install(self) -> None:
        plain_open = open

        def open_any(file: "str | int", mode: str = "r", *rest: Any, **named: Any) -> object:
            if file not in (0, "/dev/stdin"):
                return plain_open(file, mode, *rest, **named)
            return self.text.buffer if "b" in mode else self.text

        vars(sys).update(stdin=self.text, __stdin__=self.text)
        vars(builtins)["open"] = open_any

    def fileno(self) -> int:
        return 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if (count := self.unread.readinto(buffer)) or self.was_awaited:
            return count
        sys.stdout.flush()
        drop_further_output()
        # A program that catches everything and asks again gets the rest, so that it ends.
        self.unread, self.was_awaited = io.BytesIO(self.held), True
        raise SuddenExit(0)


def write_file(path: str, text: str) -> None:
    with open(path, "wb") as file:
        file.write(text.encode())


def lack_behind(error: BaseException) -> "str | None":
    """What the program needs that works on the judge, and not in a browser."""
    if isinstance(error, ModuleNotFoundError):
        is_standard = (error.name or "").partition(".")[0] in sys.stdlib_module_names - WINDOWS_MODULES
        return error.name if is_standard and "." not in (error.name or "") else None
    if isinstance(error, RuntimeError) and ("new thread" in str(error) or "stack size" in str(error)):
        return "threads"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "os"
    return None


def report(error: BaseException, stderr: TextIO) -> None:
    entries: list[TracebackType] = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        if entries or entry.tb_frame.f_code.co_filename == "Main.py":
            entries.append(entry)
        entry = entry.tb_next
    if isinstance(error, OverflowError) and "index-sized integer" in str(error):
        # A size that 32 bits cannot hold is, on the judge, one that its memory cannot.
        error = MemoryError()
    # Pyodide adds advice on installing packages.
    vars(error).pop("__notes__", None)
    linecache.clearcache()
    traceback.print_exception(type(error), error, entries[-FRAMES_SHOWN:][0] if entries else None, file=stderr)
    # Freeing a long chain in one go would overflow the browser's stack, so it goes link by link.
    while entries:
        entries.pop().tb_next = None


def keep_compiled_modules() -> None:
    """The standard library is source in a zip. Each run imports afresh, and must not pay for compiling it again."""
    compile_module = vars(zipimport)["_get_module_code"]
    compiled: dict[tuple[str, str], object] = {}

    def code_of(importer: zipimport.zipimporter, name: str) -> object:
        if (key := (importer.archive, name)) not in compiled:
            compiled[key] = compile_module(importer, name)
        return compiled[key]

    vars(zipimport)["_get_module_code"] = code_of


class LoadedModules:
    """Which modules are loaded, their names, and the dicts, lists and sets that those name."""

    def __init__(self) -> None:
        spaces = [vars(module) for module in (builtins, *sys.modules.values()) if isinstance(module, ModuleType)]
        values = [*spaces, *(value for names in spaces for value in names.values()), vars(os.environ)["_data"]]
        holders: dict[int, Any] = {id(value): value for value in values if type(value) in (dict, list, set)}
        self.copies = [(holder, type(holder), holder.copy()) for holder in holders.values()]

    def restore(self) -> None:
        # A program may have replaced the very functions that are used here.
        builtins.__dict__.update(self.copies[0][2])
        for holder, kind, copy in self.copies:
            if kind is list:
                holder[:] = copy
                continue
            holder.update(copy)
            if len(holder) > len(copy):
                remove = holder.pop if kind is dict else holder.remove
                for added in set(holder).difference(copy):
                    remove(added)
        if random := sys.modules.get("random"):
            random.seed()


class Runner:
    def __init__(self) -> None:
        os.mkdir(FOLDER)
        os.unlink("/dev/stdin")
        self.outputs = {1: os.dup(1), 2: os.dup(2)}
        self.compiled: dict[str, CodeType] = {}
        vars(os)["_exit"] = exit_suddenly
        vars(builtins).update({name: _sitebuiltins.Quitter(name, "") for name in ("exit", "quit")})
        keep_compiled_modules()
        self.modules = LoadedModules()
        # Collecting garbage after each run is quick if it passes over all that exists now.
        gc.freeze()

    def run(
        self,
        source: str,
        given: "str | None" = None,
        input_file: "str | None" = None,
        held_after: "str | None" = None,
        cs50: "str | None" = None,
    ) -> str:
        """With no input, it only compiles the source. Gives how it ended, as JSON."""
        self.lay_out_files(source, given or "", input_file)
        streams = self.open_streams()
        held = None if held_after is None else HeldInput(given or "", held_after)
        if held:
            held.install()
        if cs50:
            exec(cs50, vars(sys.modules.setdefault("cs50", ModuleType("cs50"))))  # noqa: S102
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = "Main.py"
        ended: dict[str, object] = {"status": 0}
        flushes = True
        try:
            if source not in self.compiled:
                self.compiled = {source: compile(source.encode(), "Main.py", "exec", dont_inherit=True)}
            if given is not None:
                # `decimal` keeps its precision in the context.
                contextvars.Context().run(exec, self.compiled[source], vars(main))
        except SuddenExit as leaving:
            ended["status"], flushes = leaving.status & 0xFF, False
        except SystemExit as leaving:
            if isinstance(leaving.code, int):
                ended["status"] = leaving.code & 0xFF
            elif leaving.code is not None:
                ended["status"] = 1
                print(leaving.code, file=streams[1])
        except BaseException as error:  # noqa: BLE001
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)
                vars(main).clear()
            sys.setrecursionlimit(RECURSION_LIMIT)
            report(error, streams[1])
            ended.update(status=1, filledTheStack=isinstance(error, RecursionError) and "Stack overflow" in str(error))
            if lack := lack_behind(error):
                ended["lacks"] = lack
        self.tidy_up(main, streams, flushes)
        return json.dumps({**ended, "waits": bool(held and held.was_awaited)})

    def lay_out_files(self, source: str, given: str, input_file: "str | None") -> None:
        os.chdir(FOLDER)
        for entry in os.scandir():
            if entry.is_file():
                os.unlink(entry)
        write_file("Main.py", source)
        for path in filter(None, ["/dev/stdin", input_file]):
            write_file(path, given)

    def open_streams(self) -> "tuple[TextIO, TextIO]":
        """The last program may have closed any of the three descriptors."""
        for number, kept in self.outputs.items():
            os.dup2(kept, number)
        if (opened := os.open("/dev/stdin", os.O_RDONLY)) != 0:
            os.dup2(opened, 0)
            os.close(opened)
        stdin, stdout, stderr = (
            open(number, mode, buffering=size, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
            for number, mode, size in ((0, "r", -1), (1, "w", 8192), (2, "w", 1))
        )
        vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, argv=["Main.py"])
        vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
        return stdout, stderr  # type: ignore[return-value]

    def tidy_up(self, main: ModuleType, streams: "tuple[TextIO, TextIO]", flushes: bool) -> None:
        if flushes:
            atexit._run_exitfuncs()
        else:
            atexit._clear()
            drop_further_output()
        for stream in (sys.stdout, *streams):
            with contextlib.suppress(Exception):
                stream.flush()
        self.modules.restore()
        # A file that the program has left open is flushed and closed now, and not in the next run.
        vars(main).clear()
        gc.enable()
        gc.collect()
        for stream in streams:
            with contextlib.suppress(Exception):
                stream.close()
        sys.settrace(None)
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
