"""Written by `tickloom mod build`: ties the functions of src/mod.py to the component's exports."""

import io
import sys
import traceback
from collections.abc import Callable
from typing import Any, Literal

from wit_world.imports import report as host

import mod


class Log(io.TextIOBase):
    """Takes the place of standard output, which a plugin does not have."""

    line = ""

    def write(self, text: str) -> int:
        *whole, self.line = (self.line + text).split("\n")
        for line in whole:
            host.log(host.Level.WARN, line)
        return len(text)


sys.stdout = sys.stderr = Log()


def guarded(served: Callable[..., Any]) -> Callable[..., Any]:
    """Ends the run with Python's own account of whatever the function raises."""

    def method(_self: object, *parameters: object) -> Any:
        try:
            return served(*parameters)
        except BaseException as error:
            # The traceback module's own formatting would open the source files.
            frames = [
                f"\n    in {frame.f_code.co_name} at {frame.f_code.co_filename.replace('/0/', 'src/', 1)}:{line}"
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_globals is not globals()
            ]
            host.fail(f"{type(error).__name__}: {error}{''.join(reversed(frames))}")
            raise

    return method


def hook(name: str, answer: Literal["required", "optional"]) -> Callable[..., Any]:
    """The mod's function for one of the hooks in its manifest."""
    if not hasattr(mod, name):
        raise ImportError(f"plugin.toml lists a hook for which src/mod.py has no function {name}")
    served = getattr(mod, name)

    def checked(*parameters: object) -> Any:
        result = served(*parameters)
        # It would pass for False.
        if result is None and answer == "required":
            raise TypeError(f"{name} returned nothing")
        return result

    return guarded(checked)


def no_act(*_parameters: object) -> None:
    raise NotImplementedError("src/mod.py has no function act")


class Lifecycle:
    start = guarded(getattr(mod, "start", lambda _launch: None))
    act = guarded(getattr(mod, "act", no_act))
    save = guarded(getattr(mod, "save", bytes))
    report = guarded(getattr(mod, "report", lambda: None))
