// The layers of entities: their boxes and markers, their recent trails and their whole paths.

import { SHARED } from "../colours";
import type { Vec3 } from "../data";
import type { Entity, Pose } from "../run/model";
import type { Playback } from "../run/playback";
import type { Layer } from "./layer";
import { Sketch } from "./sketch";

/** For the chosen entity, and for the rest. */
const TRAIL_TICKS = { chosen: 300, other: 50 };
/** Whole paths of up to this many segments are drawn thick. */
const FEW_SEGMENTS = 1000;
const MOST_TRAIL_SEGMENTS = 2000;
const MOST_PATH_SEGMENTS = 12_000;
/** Past this many at once, the rest of the entities are dots. */
const MOST_BOXES = 200;
/** A run this short has a dot for each tick. */
const FEW_TICKS = 200;

export function entityLayer(playback: Playback, origin: Vec3): Layer {
  const sketch = new Sketch(origin, { lineWidth: 2, dotSize: 9, opacity: 1, fillOpacity: 0.22 });
  const update = () => {
    playback.runs.forEach((run, side) => {
      const time = Math.min(playback.time, run.data.lastTick);
      const kinds = new Set<string>();
      let count = 0;
      for (const entity of run.entities) {
        const pose = entity.poseAt(time);
        if (!pose) continue;
        const twin = playback.runs[1 - side];
        const other = twin?.named.get(entity.name)?.poseAt(Math.min(playback.time, twin.data.lastTick));
        const isShared = other?.position.every((number, axis) => number === pose.position[axis]);
        if (isShared && side === 1) continue;
        const colour = isShared ? SHARED : playback.colourOf(side, entity, time);
        const isChosen = entity.name === playback.chosen;
        const [x, y, z] = pose.position;
        sketch.dot(pose.position, colour);
        if (count++ < MOST_BOXES || isChosen) drawBody(sketch, pose, colour);
        if (isChosen || (side === 0 && !kinds.has(entity.kind))) {
          const text = isChosen && !isShared ? playback.sided(side, entity.name) : entity.name;
          sketch.label({ text, position: [x, y + pose.height, z], colour, rank: isChosen ? 0 : 1 });
        }
        kinds.add(entity.kind);
        for (const { name, position } of isChosen ? entity.markersAt(time) : []) {
          drawDashes(sketch, pose.position, position, colour);
          sketch.dot(position, "#ffffff");
          const isApart = Math.hypot(position[0] - x, position[1] - y, position[2] - z) > pose.width / 2;
          if (isApart) sketch.label({ text: name, position, colour: "#ffffff", rank: 2 });
        }
      }
    });
    sketch.flush();
  };
  return { name: "entities", sketches: [sketch], update };
}

function drawBody(sketch: Sketch, { position: [x, y, z], width, height, yaw }: Pose, colour: string): void {
  const half = width / 2;
  const corners: [Vec3, Vec3] = [
    [x - half, y, z - half],
    [x + half, y + height, z + half],
  ];
  sketch.fill(...corners, colour);
  sketch.outline(...corners, colour);
  const [angle, eyes] = [(yaw * Math.PI) / 180, y + height * 0.9];
  if (width <= height)
    sketch.line([x, eyes, z], [x - Math.sin(angle) * width, eyes, z + Math.cos(angle) * width], colour);
}

function drawDashes(sketch: Sketch, from: Vec3, to: Vec3, colour: string): void {
  const steps = 2 * Math.min(Math.ceil(Math.hypot(...from.map((start, axis) => to[axis] - start)) / 2), 40);
  const along = (step: number) =>
    from.map((start, axis) => start + ((to[axis] - start) * step) / steps) as Vec3;
  for (let step = 0; step < steps; step += 2) sketch.line(along(step), along(step + 1), colour);
}

interface Stretch {
  side: number;
  entity: Entity;
  /** Rows of its body, both included. */
  first: number;
  last: number;
}

/** Draws the stretches in about `most` segments, by leaving rows out evenly. */
function drawStretches(playback: Playback, sketch: Sketch, stretches: Stretch[], most: number): void {
  const step = Math.ceil(stretches.reduce((sum, { first, last }) => sum + last - first, 0) / most);
  const hasDots = playback.last - playback.first <= FEW_TICKS && step === 1;
  for (const { side, entity, first, last } of stretches) {
    let from = entity.body.position(first);
    for (let row = first; row < last; ) {
      row = Math.min(row + step, last);
      const to = entity.body.position(row);
      if (from && to?.some((number, axis) => number !== from?.[axis])) {
        const colour = playback.colourOf(side, entity, entity.body.ticks[row]);
        sketch.line(from, to, colour);
        if (hasDots) sketch.dot(to, colour);
      }
      from = to;
    }
  }
  sketch.flush();
}

function stretchesBetween(playback: Playback, startOf: (entity: Entity) => number, end: number): Stretch[] {
  return playback.runs.flatMap((run, side) =>
    run.entities
      .filter((entity) => entity.body.ticks[0] < end && (entity.body.ticks.at(-1) ?? 0) > startOf(entity))
      .map((entity) => ({
        side,
        entity,
        first: Math.max(entity.body.rowAt(startOf(entity)), 0),
        last: entity.body.rowAt(end),
      })),
  );
}

/** None if nothing moves. */
export function pathLayers(playback: Playback, origin: Vec3): Layer[] {
  const whole = stretchesBetween(playback, () => playback.first - 1, playback.last).filter(
    (it) => it.last > it.first,
  );
  if (whole.length === 0) return [];
  const rows = whole.reduce((sum, { last }) => sum + last, 0);
  // The more there is, the fainter, so that a long run shows where it goes most.
  const opacity = Math.min(Math.max(50 / Math.sqrt(rows), 0.2), 0.8);
  const paths = new Sketch(origin, {
    lineWidth: rows > FEW_SEGMENTS ? 1 : 2,
    dotSize: 4,
    opacity,
    fillOpacity: 0,
  });
  drawStretches(playback, paths, whole, MOST_PATH_SEGMENTS);
  const trails = new Sketch(origin, { lineWidth: 3, dotSize: 7, opacity: 1, fillOpacity: 0 });
  const update = () => {
    const startOf = ({ name }: Entity) =>
      playback.tick - TRAIL_TICKS[name === playback.chosen ? "chosen" : "other"];
    const recent = stretchesBetween(playback, startOf, playback.tick);
    drawStretches(playback, trails, recent, MOST_TRAIL_SEGMENTS);
  };
  return [
    { name: "recent trails", sketches: [trails], update },
    { name: "whole paths", sketches: [paths] },
  ];
}
