"""Runs Main.py as the judge does. Outside a classroom, Python is started with -S, which hides installed packages."""

import _sitebuiltins
import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


def prepare() -> "CodeType":
    print_error = sys.__excepthook__

    def report(kind: "type[BaseException]", error: BaseException, _: object) -> None:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != "Main.py":
            frames = frames.tb_next
        print_error(kind, error.with_traceback(frames), frames)

    # -S also takes away exit() and quit().
    vars(builtins).update(exit=_sitebuiltins.Quitter("exit", ""), quit=_sitebuiltins.Quitter("quit", ""))
    if sys.platform == "win32":
        plain_open = open
        vars(builtins)["open"] = lambda file, *rest, **named: plain_open(
            0 if file == "/dev/stdin" else file, *rest, **named
        )
    with open("Main.py", "rb") as source:
        sys.excepthook = report
        code = compile(source.read(), "Main.py", "exec")
    if sys.argv[1:] == ["check"]:
        sys.exit()
    sys.argv[0] = "Main.py"
    return code


def run(code: "CodeType", names: "dict[str, object]") -> None:
    # The solution gets this module, with none of the names above left in it.
    for name in [name for name in names if not name.startswith("__")]:
        del names[name]
    names.update(__file__="Main.py", __doc__=None)
    exec(code, names)  # noqa: S102


run(prepare(), globals())
