// The layers that plugins give: overlays, and events that have a place.

import { Color } from "three";
import { HEAT, seriesColour } from "../colours";
import type { Overlay, Shape, Vec3 } from "../data";
import { ramp, swatch } from "../dom";
import type { Events } from "../run/model";
import type { Playback } from "../run/playback";
import type { Table } from "../run/table";
import type { Layer } from "./layer";
import { isWithin } from "./places";
import { Sketch } from "./sketch";

const OVERLAY_COLOURS = ["#e8ecf4", "#7dffb0", "#ff8fd0", "#ffd24a"];
const MOST_LABELS = 200;
/** Past this many shapes, an overlay's lines are thin. */
const FEW_SHAPES = 12;
/** An event stands out for so many ticks. */
const FLASH_TICKS = 10;
const MOST_FLASHES = 30;

export function overlayLayers(playback: Playback, origin: Vec3): Layer[] {
  const [a, b = []] = playback.data.runs.map((run) => run.overlays);
  const [textsA, textsB] = [a, b].map((overlays) => overlays.map((overlay) => JSON.stringify(overlay)));
  const named = [
    ...a.map((it, place) => ({
      it,
      name: textsB.includes(textsA[place]) ? it.name : playback.sided(0, it.name),
    })),
    ...b.flatMap((it, place) =>
      textsA.includes(textsB[place]) ? [] : { it, name: playback.sided(1, it.name) },
    ),
  ];
  return named.map(({ it, name }, place) =>
    drawOverlay(it, name, OVERLAY_COLOURS[place % OVERLAY_COLOURS.length], origin),
  );
}

/** Brackets at the end of a name hold the unit of its weights. */
function drawOverlay({ name, shapes }: Overlay, title: string, plain: string, origin: Vec3): Layer {
  const weights = shapes.flatMap((shape) => shape.weight ?? []);
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  const isFew = shapes.length <= FEW_SHAPES;
  const [opacity, fillOpacity] = weights.length > 0 ? [0.9, 1] : [isFew ? 1 : 0.5, 0.06];
  const sketch = new Sketch(origin, { lineWidth: isFew ? 2 : 1, dotSize: 9, opacity, fillOpacity });
  const draw = ({ figure, a, b, label, weight }: Shape, place: number) => {
    const share = weight === null ? null : most > least ? (weight - least) / (most - least) : 1;
    const colour = share === null ? plain : heat(share);
    if (figure === "Point") sketch.dot(a, colour);
    if (figure === "Line") sketch.line(a, b, colour);
    if (figure === "Box" && share === null) sketch.outline(a, b, colour);
    // Lighter boxes are drawn smaller, so that the heavy ones behind them show.
    if (figure === "Box") sketch.fill(...shrunk(a, b, share === null ? 1 : 0.3 + 0.4 * share), colour);
    // A box is labelled at a corner, since what matters is in it or on it.
    const anchors = {
      Point: a,
      Line: shrunk(a, b, 0)[0],
      Box: a.map((it, axis) => Math.max(it, b[axis])) as Vec3,
    };
    if (label && label !== name && place < MOST_LABELS)
      sketch.label({ text: label, position: anchors[figure], colour, rank: isFew ? 1 : 3 });
  };
  let drawn: number | undefined;
  // Weighted shapes stand for blocks, and go with them.
  const update = (cut: number) => {
    if (cut === drawn) return;
    drawn = cut;
    shapes.filter(({ a, b, weight }) => weight === null || Math.min(a[1], b[1]) < cut + 1).forEach(draw);
    sketch.flush();
  };
  if (weights.length === 0) return { name: title, sketches: [sketch], key: swatch(plain), update };
  const [, bare = title, unit] = /^(.+) \(([^()]+)\)$/.exec(title) ?? [];
  return { name: bare, sketches: [sketch], key: ramp(least, most, unit), update };
}

function shrunk(a: Vec3, b: Vec3, part: number): [Vec3, Vec3] {
  const towards = (from: Vec3, to: Vec3) =>
    from.map((it, axis) => it + ((to[axis] - it) * (1 - part)) / 2) as Vec3;
  return [towards(a, b), towards(b, a)];
}

/** The colour of a share from 0 to 1. */
export function heat(share: number): string {
  const place = share * (HEAT.length - 1);
  const [low, high] = [Math.floor(place), Math.ceil(place)].map((step) => new Color(HEAT[step]));
  return `#${low.lerp(high, place % 1).getHexString()}`;
}

/** The events of one kind that have `x`, `y` and `z`, in each run. */
interface Placed {
  kind: string;
  title: string;
  colour: string;
  sources: { table: Table; positions: (Vec3 | null)[] }[];
}

/** A layer for what has just happened, and for each kind one with all that has happened so far. */
export function eventLayers(playback: Playback, origin: Vec3): Layer[] {
  const { min, max } = playback.data.area.cells;
  const kinds = new Map<string, Placed>();
  for (const events of playback.runs.flatMap((run) => run.events)) {
    const { kind, title, table } = events;
    const positions = table.hasNumbers("x") ? positionsOf(events) : [];
    if (!positions.some((position) => position && isWithin(position, [min, max], 1))) continue;
    const placed = kinds.get(kind) ?? { kind, title, colour: seriesColour(kinds.size + 6), sources: [] };
    placed.sources.push({ table, positions });
    kinds.set(kind, placed);
  }
  const all = [...kinds.values()];
  return all.length > 0
    ? [latestLayer(playback, all, origin), ...all.map((it) => pastLayer(playback, it, origin))]
    : [];
}

/** Of a cell, its middle. */
function positionsOf({ table, namesCells }: Events): (Vec3 | null)[] {
  return Array.from(table.ticks, (_, row) => {
    const position = table.position(row);
    return position && namesCells ? (position.map((number) => number + 0.5) as Vec3) : position;
  });
}

function latestLayer(playback: Playback, kinds: Placed[], origin: Vec3): Layer {
  const sketch = new Sketch(origin, { lineWidth: 1, dotSize: 13, opacity: 1, fillOpacity: 0 });
  const update = () => {
    for (const { kind, colour, sources } of kinds) {
      const latest = sources.flatMap(({ table, positions }) => {
        const [start, end] = [FLASH_TICKS, 0].map((ago) => table.rowAt(playback.tick - ago) + 1);
        return positions.slice(Math.max(start, end - MOST_FLASHES), end).filter((it) => it !== null);
      });
      for (const position of latest) sketch.dot(position, colour);
      if (latest.length > 0)
        sketch.label({ text: kind, position: latest[latest.length - 1], colour, rank: 2 });
    }
    sketch.flush();
  };
  return { name: "latest events", sketches: [sketch], update };
}

function pastLayer(playback: Playback, { title, colour, sources }: Placed, origin: Vec3): Layer {
  const dotSize = sources.some(({ positions }) => positions.length > 500) ? 4 : 8;
  const sketch = new Sketch(origin, { lineWidth: 1, dotSize, opacity: 0.8, fillOpacity: 0 });
  let drawn = "";
  const update = () => {
    const ends = sources.map(({ table }) => table.rowAt(playback.tick) + 1);
    if (String(ends) === drawn) return;
    drawn = String(ends);
    const past = sources.flatMap(({ positions }, place) => positions.slice(0, ends[place]));
    for (const position of past) if (position) sketch.dot(position, colour);
    sketch.flush();
  };
  // Where phases or overlays tell the story, these wait to be asked for.
  const startsHidden = playback.runs.some((run) => run.changes.length + run.data.overlays.length > 0);
  return { name: `every ${title}`, key: swatch(colour), sketches: [sketch], startsHidden, update };
}
