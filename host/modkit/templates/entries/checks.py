"""Written by `tickloom mod build`: checks values against the WIT, since a wrong one stops Python without a word."""

import dataclasses
import enum
import importlib
from collections.abc import Callable, Iterable
from typing import Any

from tickloom_contract import CONTRACT

Shape = list[Any]
Fault = tuple[str, str] | None
"""The path to what is wrong, and the words for it."""


def first_fault(parts: Iterable[tuple[str, object, Shape]]) -> Fault:
    for step, value, shape in parts:
        if found := fault(value, shape):
            return step + found[0], found[1]
    return None


def fault_in_record(value: object, shapes: dict[str, Shape]) -> Fault:
    # A name that is a keyword has an underscore after it.
    fields = {name.rstrip("_"): part for name, part in vars(value).items()}
    if fields.keys() != shapes.keys():
        odd = min(fields.keys() - shapes.keys() or shapes.keys() - fields.keys())
        words = "is missing" if odd in shapes else "is no field"
        return f".{odd}", f"{words}; the fields are {', '.join(shapes)}"
    return first_fault((f".{name}", fields[name], shape) for name, shape in shapes.items())


def fault(value: Any, shape: Shape) -> Fault:
    """What keeps a value from having a shape."""
    match shape:
        case ["number"]:
            fits, wanted = isinstance(value, (int, float)) and str(value) != "nan", "a number"
        case ["whole", low, high]:
            fits = isinstance(value, int) and int(low) <= value <= int(high)
            wanted = f"a whole number from {low} to {high}"
        case ["flag"]:
            fits, wanted = isinstance(value, bool), "True or False"
        case ["text"]:
            fits, wanted = isinstance(value, str), "text"
        case ["record", shapes]:
            if dataclasses.is_dataclass(value) and not isinstance(value, type):
                return fault_in_record(value, shapes)
            fits, wanted = False, f"a record with {', '.join(shapes)}"
        case ["option", inner]:
            return None if value is None else fault(value, inner)
        case ["enum", cases]:
            names = [case.upper().replace("-", "_") for case in cases]
            fits = isinstance(value, enum.Enum) and value.name in names
            wanted = f"a member of its enum: {', '.join(names)}"
        case ["list", ["whole", "0", "255"]]:
            fits, wanted = isinstance(value, bytes), "bytes"
        case ["list", item]:
            if isinstance(value, list):
                return first_fault((f"[{index}]", one, item) for index, one in enumerate(value))
            fits, wanted = False, "a list"
        case ["variant", shapes]:
            by_class = {case.title().replace("-", ""): inner for case, inner in shapes.items()}
            if inner := by_class.get(type(value).__name__.partition("_")[2].rstrip("_")):
                return first_fault([(".value", getattr(value, "value", None), inner)])
            fits, wanted = False, f"one of its variant's classes, which end in _{', _'.join(by_class)}"
        case _:
            return None
    return None if fits else ("", f"is {value!r}; it must be {wanted}")


def checked(imported: Callable[..., Any], name: str, parameters: list[tuple[str, Shape]]) -> Callable[..., Any]:
    """An import that checks its arguments."""

    def call(*values: object, **named: object) -> Any:
        given = dict(zip((parameter for parameter, _ in parameters), values, strict=False)) | named
        if found := first_fault((key, given[key], shape) for key, shape in parameters if key in given):
            raise TypeError(f"in the call of {name}, `{found[0]}` {found[1]}")
        return imported(*values, **named)

    return call


def check_imports() -> None:
    """Puts the checks before every function that a mod can import."""
    for interface, functions in CONTRACT["interfaces"].items():
        module = importlib.import_module(f"wit_world.imports.{interface.replace('-', '_')}")
        for name, shapes in functions.items():
            setattr(module, name, checked(getattr(module, name), f"{interface}.{name}", shapes["parameters"]))
