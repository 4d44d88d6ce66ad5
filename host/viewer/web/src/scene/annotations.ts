// The layers that plugins give: overlays, and events that have a place.

import { Color } from "three";
import { HEAT, seriesColour } from "../colours";
import type { Overlay, Vec3 } from "../data";
import { ramp, swatch } from "../dom";
import type { Playback } from "../run/playback";
import type { Table } from "../run/table";
import type { Layer } from "./layer";
import { Sketch } from "./sketch";

const OVERLAY_COLOURS = ["#e8ecf4", "#7dffb0", "#ff8fd0", "#ffd24a"];
const MOST_OVERLAYS = 32;
const MOST_LABELS = 200;
/** Past this many shapes, an overlay's lines are thin. */
const FEW_SHAPES = 12;
/** An event stands out for so many ticks. */
const FLASH_TICKS = 10;
const MOST_FLASHES = 100;

export function overlayLayers(playback: Playback, origin: Vec3): Layer[] {
  const [a, b = []] = playback.data.runs.map((run) => run.overlays.slice(0, MOST_OVERLAYS));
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
  return named.map(({ it, name }, place) => ({
    name,
    ...drawOverlay(it, OVERLAY_COLOURS[place % OVERLAY_COLOURS.length], origin),
  }));
}

function drawOverlay({ shapes }: Overlay, plain: string, origin: Vec3): Pick<Layer, "sketches" | "key"> {
  const weights = shapes.flatMap((shape) => shape.weight ?? []);
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  const isFew = shapes.length <= FEW_SHAPES;
  const [opacity, fillOpacity] = weights.length > 0 ? [0.9, 0.55] : [isFew ? 1 : 0.5, 0.06];
  const sketch = new Sketch(origin, { lineWidth: isFew ? 2 : 1, dotSize: 9, opacity, fillOpacity });
  shapes.forEach(({ figure, a, b, label, weight }, place) => {
    const share = weight === null ? null : most > least ? (weight - least) / (most - least) : 1;
    const colour = share === null ? plain : heat(share);
    if (figure === "Point") sketch.dot(a, colour);
    if (figure === "Line") sketch.line(a, b, colour);
    if (figure === "Box" && share === null) sketch.outline(a, b, colour);
    // Lighter boxes are drawn smaller, so that the heavy ones behind them show.
    if (figure === "Box") sketch.fill(...shrunk(a, b, share === null ? 1 : 0.25 + 0.45 * share), colour);
    const top: Vec3 = figure === "Point" ? a : [(a[0] + b[0]) / 2, Math.max(a[1], b[1]), (a[2] + b[2]) / 2];
    if (label && place < MOST_LABELS)
      sketch.label({ text: label, position: top, colour, rank: isFew ? 1 : 3 });
  });
  sketch.flush();
  return { sketches: [sketch], key: weights.length > 0 ? ramp(least, most) : swatch(plain) };
}

function shrunk(a: Vec3, b: Vec3, part: number): [Vec3, Vec3] {
  const towards = (from: Vec3, to: Vec3) =>
    from.map((it, axis) => it + ((to[axis] - it) * (1 - part)) / 2) as Vec3;
  return [towards(a, b), towards(b, a)];
}

function heat(share: number): string {
  const place = share * (HEAT.length - 1);
  const [low, high] = [Math.floor(place), Math.ceil(place)].map((step) => new Color(HEAT[step]));
  return `#${low.lerp(high, place % 1).getHexString()}`;
}

/** A layer for each kind of event with `x`, `y` and `z`: small dots for all so far, large for the latest. */
export function eventLayers(
  playback: Playback,
  origin: Vec3,
  isInArea: (position: Vec3) => boolean,
): Layer[] {
  const placed = playback.runs.flatMap(({ events }, side) =>
    events
      .filter(({ table }) =>
        table.ticks.some((_, row) => isInArea(table.position(row) ?? [Number.NaN, 0, 0])),
      )
      .map(({ kind, table }) => ({ name: playback.sided(side, kind), table })),
  );
  // Where entities move, they are the story, and events wait to be asked for.
  const startsHidden = playback.runs.some((run) => run.changes.length > 0);
  return placed.map(({ name, table }, place) => {
    const colour = seriesColour(place + 3);
    return {
      name: `${name} events`,
      key: swatch(colour),
      startsHidden,
      ...drawEvents(playback, table, colour, origin),
    };
  });
}

function drawEvents(playback: Playback, table: Table, colour: string, origin: Vec3) {
  const isCrowd = table.ticks.length > 500;
  const past = new Sketch(origin, {
    lineWidth: 1,
    dotSize: isCrowd ? 3.5 : 8,
    opacity: isCrowd ? 0.6 : 1,
    fillOpacity: 0,
  });
  const latest = new Sketch(origin, { lineWidth: 1, dotSize: isCrowd ? 9 : 18, opacity: 1, fillOpacity: 0 });
  // Whole numbers name a cell, whose middle is meant.
  const isCell = ["x", "y", "z"].every((axis) => table.numbers(axis).every((number) => !(number % 1)));
  const positions = Array.from(table.ticks, (_, row) =>
    table.position(row)?.map((it) => it + (isCell ? 0.5 : 0)),
  );
  const draw = (sketch: Sketch, start: number, end: number) => {
    for (const position of positions.slice(start, end)) if (position) sketch.dot(position as Vec3, colour);
    sketch.flush();
  };
  let drawn = -1;
  const update = () => {
    const end = table.rowAt(playback.tick) + 1;
    if (end !== drawn) draw(past, 0, end);
    drawn = end;
    draw(latest, Math.max(table.rowAt(playback.tick - FLASH_TICKS) + 1, end - MOST_FLASHES), end);
  };
  return { sketches: [past, latest], update };
}
