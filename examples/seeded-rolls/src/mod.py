"""As in drAAft: HoldingPattern's waypoints are lower, and its rolls follow from the world's seed."""

from dataclasses import replace

from wit_world.exports.lifecycle import Launch
from wit_world.imports import draw as next_draw
from wit_world.imports import facts, settings
from wit_world.imports import landing_roll as next_landing_roll
from wit_world.imports import strafe_roll as next_strafe_roll
from wit_world.imports import waypoint as next_waypoint
from wit_world.imports.tickloom_dragon_types import (
    Drawn,
    LandingOdds,
    Leg,
    Request,
    StrafeOdds,
    Verdict,
)
from wit_world.imports.tickloom_world_types import Value_Float, Value_Int, Vec3

HOLDING_PATTERN = 0

max_raise = 0.0
state = 0
"""Of the mod's own java.util.Random. The next in line draws from it, and the game's goes back untouched."""


def start(launch: Launch) -> None:
    global max_raise, state
    setting, seed = settings.get("max_raise"), facts.get("seed")
    if not isinstance(setting, Value_Float) or not isinstance(seed, Value_Int):
        raise TypeError("the world has no seed; set world.seed")
    max_raise = setting.value
    state = int.from_bytes(launch.saved) if launch.saved else (seed.value ^ 0x5DEECE66D) % 2**48


def save() -> bytes:
    return state.to_bytes(6)


def keep(after: int) -> None:
    global state
    state = after


def waypoint(leg: Leg) -> Vec3:
    return next_waypoint.call(replace(leg, max_raise=max_raise))


def draw(request: Request) -> Drawn:
    if request.phase != HOLDING_PATTERN:
        return next_draw.call(request)
    drawn = next_draw.call(replace(request, random=state))
    keep(drawn.random)
    return replace(drawn, random=request.random)


def landing_roll(odds: LandingOdds) -> Verdict:
    verdict = next_landing_roll.call(replace(odds, random=state))
    keep(verdict.random)
    return replace(verdict, random=odds.random)


def strafe_roll(odds: StrafeOdds) -> Verdict:
    verdict = next_strafe_roll.call(replace(odds, random=state))
    keep(verdict.random)
    return replace(verdict, random=odds.random)
