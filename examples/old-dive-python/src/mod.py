"""The bundled `old-dive` in Python: the dragon climbs and dives as it did before 1.14."""

from dataclasses import replace

from wit_world.exports.lifecycle import Launch
from wit_world.imports import flight as next_flight
from wit_world.imports import settings
from wit_world.imports.tickloom_dragon_types import Motion, Steering
from wit_world.imports.tickloom_world_types import Value_Float

lift = 0.0


def start(_launch: Launch) -> None:
    global lift
    setting = settings.get("lift")
    if isinstance(setting, Value_Float):
        lift = setting.value


def flight(steering: Steering) -> Motion:
    if lift > 5:
        raise ValueError(f"a lift of {lift} is more than this example takes")
    return next_flight.call(replace(steering, lift=lift))
