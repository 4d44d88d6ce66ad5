"""Written by `tickloom mod build`: makes chance, the clock and the order of sets follow the run, and not the build.

A module's top level is run when it is built, with that moment's time and a new seed for the hashes of texts.
"""

import ast
import builtins
import datetime
import enum
import importlib.machinery
import random
import time
import types
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from wit_world.imports import clock
from wit_world.imports import random as streams

SOURCES = "/0/"
"""Where the compiler has the folder src."""

has_begun = False


class RunRandom(random.Random):
    """Draws from the run's seed, unless it is given one of its own."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.is_seeded = a is not None
        super().seed(a if self.is_seeded else 0, version)

    def random(self) -> float:
        if self.is_seeded:
            return super().random()
        if not has_begun:
            raise RuntimeError("random is used at the top level, before there is a seed; use it in start or in a hook")
        return streams.next_double("random")

    def getrandbits(self, k: int, /) -> int:
        if self.is_seeded:
            return super().getrandbits(k)
        return sum(int(self.random() * 2**32) << shift for shift in range(0, k, 32)) >> (-k % 32)


def seconds() -> float:
    return clock.tick() / 20 if has_begun else 0.0


def is_numeric(value: object) -> bool:
    """Whether its hash is the same in every build."""
    return isinstance(value, (int, float)) or (isinstance(value, tuple) and all(map(is_numeric, value)))


def steady_hash(value: object) -> int:
    if isinstance(value, (str, bytes, enum.Enum)):
        return zlib.crc32(repr(value).encode())
    if isinstance(value, tuple) and not is_numeric(value):
        return hash(tuple(map(steady_hash, value)))
    return hash(value)


def ordered(plain: Any) -> Any:
    """A kind of set that gives its members in the same order in every build."""

    class Like(type):
        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, plain)

    def members(self: Any) -> Iterator[Any]:
        found = list(plain.__iter__(self))
        return iter(found if all(map(is_numeric, found)) else sorted(found, key=repr))

    def pop(self: Any) -> Any:
        for first in self:
            self.remove(first)
            return first
        return plain.pop(self)

    def keeping_order(name: str) -> Callable[..., Any]:
        def method(self: Any, *others: Any) -> Any:
            result = getattr(plain, name)(self, *others)
            return result if result is NotImplemented else type(self)(result)

        return method

    operators = [f"__{side}{name}__" for name in ("or", "and", "sub", "xor") for side in ("", "r")]
    names = [*operators, "union", "intersection", "difference", "symmetric_difference", "copy"]
    methods = {name: keeping_order(name) for name in names} | {"__iter__": members}
    return Like(plain.__name__, (plain,), methods | ({"pop": pop} if plain is set else {}))


class OrderSets(ast.NodeTransformer):
    """Turns `{a, b}` into a call of the ordered kind."""

    def visit(self, node: ast.AST) -> Any:
        node = self.generic_visit(node)
        if isinstance(node, (ast.Set, ast.SetComp)):
            return ast.copy_location(ast.Call(ast.Name("_ordered_set", ast.Load()), [node], []), node)
        return node


def install() -> None:
    """Call it before the mod is imported."""
    shared = RunRandom()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    vars(random).update(Random=RunRandom, SystemRandom=RunRandom)
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        vars(time).update({name: seconds, f"{name}_ns": lambda: round(seconds() * 1e9)})
    now = classmethod(lambda cls, tz=None: cls.fromtimestamp(seconds(), tz))
    vars(datetime).update(datetime=type("datetime", (datetime.datetime,), {"now": now, "utcnow": now}))

    own = {"set": ordered(set), "frozenset": ordered(frozenset), "hash": steady_hash}
    own_builtins = vars(builtins) | own | {"_ordered_set": own["set"]}
    loader: Any = importlib.machinery.SourceFileLoader
    usual = loader.exec_module

    def exec_module(self: Any, module: types.ModuleType) -> None:
        if not self.path.startswith(SOURCES):
            usual(self, module)
            return
        tree = OrderSets().visit(ast.parse(self.get_data(self.path), self.path))
        vars(module)["__builtins__"] = own_builtins
        types.FunctionType(compile(ast.fix_missing_locations(tree), self.path, "exec"), vars(module))()

    loader.exec_module = exec_module
