"""Written by `tickloom mod build`: ties the functions of src/mod.py to the component's exports."""

import importlib
import inspect
import io
import sys
import traceback
from collections.abc import Callable
from typing import Any

import tickloom_checks as checks
import tickloom_repeatable as repeatable
from tickloom_contract import CONTRACT
from wit_world.imports import report as host


class Log(io.TextIOBase):
    """Takes the place of standard output, which a plugin does not have."""

    line = ""

    def write(self, text: str) -> int:
        self.line += text
        # What the top level prints waits for the run.
        if repeatable.has_begun:
            *whole, self.line = self.line.split("\n")
            for line in whole:
                host.log(host.Level.WARN, line)
        return len(text)


def account(error: BaseException) -> str:
    """The error with the mod's own frames. The traceback module's formatting would open the source files."""
    frames = [
        f"\n    in {frame.f_code.co_name} at {frame.f_code.co_filename}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.startswith(repeatable.SOURCES)
    ]
    return f"{type(error).__name__}: {error}{''.join(reversed(frames))}".replace(repeatable.SOURCES, "src/")


def refusal(mistake: str) -> Exception:
    """Stops the build. `tickloom mod build` shows what stands between the marks, and nothing else."""
    print("<tickloom>" + mistake + "<tickloom>", file=sys.__stderr__, flush=True)
    return ImportError(mistake)


sys.stdout = sys.stderr = Log()
repeatable.install()
checks.check_imports()
try:
    mod = importlib.import_module("mod")
except Exception as failure:  # noqa: BLE001 - the mod may raise anything
    raise refusal(account(failure)) from None
functions = [name for name, value in vars(mod).items() if inspect.isfunction(value) and value.__module__ == "mod"]


def guarded(served: Callable[..., Any]) -> Callable[..., Any]:
    """Ends the run with Python's own account of whatever the function raises."""

    def method(_self: object, *parameters: object) -> Any:
        try:
            return served(*parameters)
        except BaseException as error:
            host.fail(account(error))
            raise

    return method


def answering(name: str, result: checks.Shape, served: Callable[..., Any]) -> Callable[..., Any]:
    def checked(*parameters: object) -> Any:
        answer = served(*parameters)
        if found := checks.fault(answer, result):
            mistake = f"in what {name} returned, `result{found[0]}` {found[1]}"
            raise TypeError(f"{name} returned nothing" if answer is None else mistake)
        return answer

    return guarded(checked)


def hook(listed: str, name: str) -> Callable[..., Any]:
    """The mod's function for one of the hooks in its manifest."""
    if not callable(getattr(mod, name, None)):
        has = ", ".join(functions) or "none"
        raise refusal(f"plugin.toml lists the hook {listed}, but src/mod.py has no function {name}; it has {has}")
    return answering(name, CONTRACT["interfaces"][listed]["call"]["result"], getattr(mod, name))


def begin(launch: object) -> None:
    repeatable.has_begun = True
    sys.stdout.write("")
    for name in functions:
        if unlisted := CONTRACT["unlisted"].get(name):
            print(f"src/mod.py has {name}, which is never called, since `hooks` in plugin.toml leaves out `{unlisted}`; add it there")
    getattr(mod, "start", lambda _launch: None)(launch)


def no_act(*_parameters: object) -> None:
    raise NotImplementedError("src/mod.py has no function act")


class Lifecycle:
    start = guarded(begin)
    act = guarded(getattr(mod, "act", no_act))
    save = answering("save", ["list", ["whole", "0", "255"]], getattr(mod, "save", bytes))
    report = guarded(getattr(mod, "report", lambda: None))
