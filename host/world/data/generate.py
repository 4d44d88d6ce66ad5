"""Writes the tables in this folder. README.md says what the inputs are."""

import argparse
import csv
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# A block takes its default properties from the first of these versions that has it.
VERSIONS = ["1.16.1", "26.1", "1.21.4", "1.21.3", "1.20", "1.19.4", "1.13.2"]
NAMES_IN_1_16 = {"sign": "oak_sign", "wall_sign": "oak_wall_sign", "stone_slab": "smooth_stone_slab"}
# Blocks that 1.12 had under another name, or told apart by a block entity.
SAME_OLD_ID = {
    r"(cave|void)_air": "air",
    r"short_grass": "grass",
    r"dirt_path": "grass_path",
    r"water_cauldron": "cauldron",
    r"pumpkin": "carved_pumpkin",
    r"shulker_box": "purple_shulker_box",
    r"attached_melon_stem": "melon_stem",
    r"attached_pumpkin_stem": "pumpkin_stem",
    r"potted_.*": "flower_pot",
    r".*_bed": "red_bed",
    r".*_wall_banner": "white_wall_banner",
    r".*_banner": "white_banner",
    r".*_wall_(skull|head)": "skeleton_wall_skull",
    r"(?!piston).*_(skull|head)": "skeleton_skull",
} | NAMES_IN_1_16
# Pairs that minecraft-data lists and the game never wrote, such as the occupied foot of a bed.
NEVER_WRITTEN = {(26, 4), (26, 5), (26, 6), (26, 7), (155, 6), (155, 10)}
# Where two ids stand for one state, the game settles on these.
USUAL_IDS = {9, 11, 32}
# minecraft-data gives only the default state's light. The first clause that holds counts.
EMISSION = {
    r"smoker|blast_furnace": "lit=true:13",
    r"deepslate_redstone_ore": "lit=true:9",
    r"campfire": "lit=true:15",
    r"soul_campfire": "lit=true:10",
    r".*candle_cake": "lit=true:3",
    r".*candle": "lit=false:0 candles=1:3 candles=2:6 candles=3:9 candles=4:12",
    r".*exposed_copper_bulb": "lit=true:12",
    r".*weathered_copper_bulb": "lit=true:8",
    r".*oxidized_copper_bulb": "lit=true:4",
    r".*copper_bulb": "lit=true:15",
    r"sea_pickle": "waterlogged=false:0 pickles=1:6 pickles=2:9 pickles=3:12 pickles=4:15",
    r"respawn_anchor": "charges=1:3 charges=2:7 charges=3:11 charges=4:15",
    r"cave_vines.*": "berries=true:14",
    r"glow_lichen": "7",
    r"light": " ".join(f"level={level}:{level}" for level in range(1, 16)),
}
# The game shades these by their shape. Without shapes they are opaque, as their kin are in 1.8.
SHADED_BY_SHAPE = r".*_(slab|stairs|path)"
# Releases whose saves can be read, and that minecraft-data lacks.
LATER_RELEASES: list[list[object]] = [["05130", "26.4"]]
BIOMES_RENAMED_IN_1_18 = {
    "old_growth_birch_forest": 155,
    "old_growth_pine_taiga": 32,
    "old_growth_spruce_taiga": 160,
    "snowy_plains": 12,
    "sparse_jungle": 23,
    "stony_shore": 25,
    "windswept_forest": 34,
    "windswept_gravelly_hills": 131,
    "windswept_hills": 3,
    "windswept_savanna": 163,
    "wooded_badlands": 38,
}

Properties = dict[str, str]
OldId = tuple[int, int]


@dataclass
class Kind:
    """A block name, over all versions."""

    defaults: Properties
    values: dict[str, list[str]] = field(default_factory=dict)
    opacity: int | None = None
    emission: str = "0"


def load(data: Path, version: str, table: str) -> Any:
    folder = json.loads((data / "dataPaths.json").read_text())["pc"][version][table]
    return json.loads((data / folder / f"{table}.json").read_text())


def first_match(patterns: dict[str, str], name: str) -> str | None:
    return next((value for pattern, value in patterns.items() if re.fullmatch(pattern, name)), None)


def values_of(state: dict[str, Any]) -> list[str]:
    if state["type"] == "bool":
        return ["true", "false"]
    return [str(value).lower() for value in state.get("values", range(state["num_values"]))]


def read_kinds(data: Path) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for version in VERSIONS:
        for block in load(data, version, "blocks"):
            name, defaults = block["name"], {}
            rest = block.get("defaultState", block["minStateId"]) - block["minStateId"]
            for state in reversed(block["states"]):
                rest, index = divmod(rest, state["num_values"])
                defaults[state["name"]] = values_of(state)[index]
            kind = kinds.setdefault(name, Kind(defaults))
            for state in block["states"]:
                known = kind.values.setdefault(state["name"], [])
                known += [value for value in values_of(state) if value not in known]
            if kind.opacity is None or version == "26.1":
                kind.opacity = 15 if re.fullmatch(SHADED_BY_SHAPE, name) else block["filterLight"]
                kind.emission = first_match(EMISSION, name) or str(block["emitLight"])
    return kinds


def corrected(old: OldId, name: str, stored: Properties) -> tuple[str, Properties]:
    """Drops what minecraft-data makes up for properties that the metadata does not hold."""
    number, meta = old
    name = NAMES_IN_1_16.get(name, name)
    dropped = []
    if name.endswith("_stairs"):
        dropped = ["shape"]
    elif name.endswith("_trapdoor"):
        dropped = ["powered"]
    elif name.endswith("_wall"):
        dropped = list(stored)
    elif name == "skeleton_skull":
        dropped = ["rotation"]
    elif name.endswith("_button") and stored["face"] != "wall":
        dropped = ["facing"]
    elif name == "lever" and stored["face"] != "wall":
        stored["facing"] = "west" if meta & 7 in (0, 6) else "north"
    elif number in (149, 150):
        stored["powered"] = str(meta >= 8).lower()
    return name, {key: value for key, value in stored.items() if key not in dropped}


def read_old_states(data: Path, kinds: dict[str, Kind]) -> dict[OldId, tuple[str, Properties]]:
    states = {}
    for key, text in json.loads((data / "pc/common/legacy.json").read_text())["blocks"].items():
        number, meta = map(int, key.split(":"))
        name, _, pairs = text.removeprefix("minecraft:").rstrip("]").partition("[")
        name, stored = corrected((number, meta), name, dict(re.findall(r"(\w+)=(\w+)", pairs)))
        assert all(value in kinds[name].values[key] for key, value in stored.items()), text
        states[number, meta] = name, kinds[name].defaults | stored
    return states


def write(name: str, rows: list[list[object]]) -> None:
    lines = sorted("\t".join(map(str, row)) + "\n" for row in rows)
    (Path(__file__).parent / f"{name}.tsv").write_text("".join(lines))


def write_blocks(data: Path, table_1_8: Path) -> None:
    kinds = read_kinds(data)
    states = {old: state for old, state in read_old_states(data, kinds).items() if old not in NEVER_WRITTEN}
    old_ids: dict[str, list[str]] = {}
    for (number, meta), (name, _) in sorted(states.items(), key=lambda s: (s[0][0] not in USUAL_IDS, s[0])):
        old_ids.setdefault(name, []).append(f"{number}:{meta}")
    old_ids["melon_stem"].reverse()  # An attached stem has no age, and takes the first: fully grown.
    old_ids["pumpkin_stem"].reverse()
    old_ids["skeleton_skull"] = ["144:1"]
    rows: list[list[object]] = []
    for name, kind in kinds.items():
        ids = old_ids.get(name) or old_ids.get(first_match(SAME_OLD_ID, name) or "", [])
        properties = [
            key + "=" + "|".join("*" * (kind.defaults.get(key) == value) + value for value in values)
            for key, values in sorted(kind.values.items())
        ]
        rows.append([name, kind.opacity, kind.emission, ",".join(properties), " ".join(ids)])
    write("blocks", rows)

    states |= {(torch, 0): states[torch, 5] for torch in (50, 75, 76)}
    texts = {
        old: (name, ",".join(f"{k}={v}" for k, v in sorted(p.items()))) for old, (name, p) in states.items()
    }
    write("old-states", [[f"{number}:{meta}", *text] for (number, meta), text in texts.items()])
    # The game called this colour silver until 1.13.
    write(
        "old-names",
        [[b["name"].replace("light_gray", "silver"), b["id"]] for b in load(data, "1.12.2", "blocks")],
    )
    with table_1_8.open() as file:
        light = {
            r["id"]: (min(int(r["light_opacity"]), 15), r["light_emitted"]) for r in csv.DictReader(file)
        }
    write("light-1.8", [[number, *values] for number, values in light.items()])


def write_biomes(data: Path, table_1_8: Path) -> None:
    numbers = {biome["name"]: biome["id"] for biome in load(data, "1.17", "biomes")}
    write("biome-numbers", [[number, name] for name, number in numbers.items()])
    names = {biome["name"]: "" for biome in load(data, "26.1", "biomes")} | numbers | BIOMES_RENAMED_IN_1_18
    names["sulfur_caves"] = ""  # From 26.2, which the data lacks.
    rows: list[list[object]] = [[name, number, "id"] for name, number in names.items()]
    with table_1_8.open() as file:
        for row in csv.DictReader(file):
            words = re.findall(r"[A-Z][a-z]*", row["name"].replace("+", "Plus"))
            if (name := "_".join(words).lower()) not in names:
                rows.append([name, row["id"], "title"])
    write("biome-names", rows)


def write_tops(data: Path) -> None:
    tops: dict[str, float | str] = {}
    for version in ("26.1", "1.16.1"):
        table = load(data, version, "blockCollisionShapes")
        for block in load(data, version, "blocks"):
            shapes = table["blocks"].get(block["name"], 0)
            shape = (
                shapes[block["defaultState"] - block["minStateId"]] if isinstance(shapes, list) else shapes
            )
            boxes = table["shapes"][str(shape)]
            if boxes != [[0, 0, 0, 1, 1, 1]]:
                tops[block["name"]] = max((box[4] for box in boxes), default="")
    write("tops", [[name, top] for name, top in tops.items()])


def write_defaults(table: Path) -> None:
    with table.open() as file:
        states = {row["name"]: sorted(row["default_state"].split()) for row in csv.DictReader(file)}
    write("defaults", [[name, ",".join(pairs)] for name, pairs in states.items() if pairs])


def write_releases(data: Path) -> None:
    versions = json.loads((data / "pc/common/protocolVersions.json").read_text())
    releases = [v for v in versions if re.fullmatch(r"[\d.]+", v["minecraftVersion"])]
    write(
        "releases",
        [
            [f"{v['dataVersion']:05}", v["minecraftVersion"]]
            for v in releases
            if v.get("dataVersion", 0) >= 100
        ]
        + LATER_RELEASES,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder minecraft-data/data of the npm package")
    parser.add_argument("tables", type=Path, help="the folder with the CSV files")
    arguments = parser.parse_args()
    write_blocks(arguments.data, arguments.tables / "blocks-1.8.csv")
    write_biomes(arguments.data, arguments.tables / "biomes-1.8.csv")
    write_defaults(arguments.tables / "blocks-26.2.csv")
    write_releases(arguments.data)
    write_tops(arguments.data)


if __name__ == "__main__":
    main()
