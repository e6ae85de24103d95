"""Runs many variants of a program in one interpreter. hints/search/protocol.rs has the format."""

import ast
import builtins
import io
import sys
from types import CodeType

MAX_DEPTH = 300
MAX_MEMORY = 32 << 20


class Endless(BaseException):
    """The variant has used up its steps."""


def compiled(source: str) -> CodeType:
    """With each `try` made to pass `Endless` on. Python stops counting once it is raised, so it must not be caught."""
    if "except" not in source:
        return compile(source, "Main.py", "exec")
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Try):
            node.handlers.insert(0, ast.ExceptHandler(ast.Name("ByeolEndless", ast.Load()), None, [ast.Raise()]))
    return compile(ast.fix_missing_locations(tree), "Main.py", "exec")


def run(source: bytes, given: bytes, max_steps: int) -> "tuple[bytes, int, str]":
    steps = 0

    def count(_frame: object, _event: str, _argument: object) -> object:
        nonlocal steps
        steps += 1
        if steps > max_steps or output.tell() > max_steps:
            raise Endless
        return count

    output = io.BytesIO()
    sys.stdin = io.TextIOWrapper(io.BytesIO(given), encoding="utf-8")
    sys.stdout = stdout = io.TextIOWrapper(output, encoding="utf-8", newline="\n", write_through=True)
    ending = "done"
    try:
        code = compiled(source.decode())
        sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == "Main.py" else None)  # type: ignore[arg-type]
        exec(code, {"__name__": "__main__", "ByeolEndless": Endless})  # noqa: S102
    except Endless:
        ending = "endless"
    except SystemExit as leaving:
        ending = "error" if leaving.code else "done"
    except BaseException:  # noqa: BLE001
        ending = "error"
    sys.settrace(None)
    return b"" if stdout.closed else output.getvalue()[:max_steps], steps, ending


def serve() -> None:
    batch, results = sys.stdin.buffer, sys.stdout.buffer
    _, max_steps, length = map(int, batch.readline().split())
    variants = batch.read(length).split(b"\x1e")[:-1]
    given = batch.read()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    sys.setrecursionlimit(MAX_DEPTH)
    vars(sys)["setrecursionlimit"] = lambda _: None
    # A variant reads its input, and no file.
    vars(builtins).update(exit=sys.exit, quit=sys.exit, open=lambda *_, **__: sys.stdin)
    for source in variants:
        output, steps, ending = run(source, given, max_steps)
        results.write(output + f"\n\x1ebyeol {steps} {ending}\n".encode())
        results.flush()


serve()
