// Samples of where things happen, for choosing the first view.

import type { Vec3 } from "../data";
import type { Playback } from "../run/playback";
import type { Table } from "../run/table";

const SAMPLES = 2000;

/** Positions spread evenly over the tables' rows. With `hasTops`, each body's top comes too. */
export function sample(tables: Table[], hasTops = false): Vec3[] {
  const placed = tables.filter((table) => table.hasNumbers("y"));
  const step = Math.ceil(placed.reduce((sum, table) => sum + table.ticks.length, 0) / SAMPLES);
  const places: Vec3[] = [];
  let row = 0;
  for (const table of placed) {
    for (; row < table.ticks.length; row += step) {
      const position = table.position(row);
      if (!position) continue;
      const [x, y, z] = position;
      places.push(position);
      if (hasTops) places.push([x, y + (table.numbers("height")[row] || 0), z]);
    }
    row -= table.ticks.length;
  }
  return places;
}

export function isWithin(place: Vec3, [min, max]: Vec3[], margin: number): boolean {
  return place.every((number, axis) => number >= min[axis] - margin && number <= max[axis] + margin);
}

/** What the camera must have in sight at first. */
export function sights({ runs, data: { area } }: Playback): Vec3[] {
  const bodies = runs.flatMap((run) => run.entities.map(({ body }) => body));
  const shapes = runs.flatMap((run) => run.data.overlays).flatMap((overlay) => overlay.shapes);
  const corners = shapes.flatMap(({ a, b }) =>
    [a, b].flatMap(([x]) => [a, b].flatMap(([, y]) => [a, b].map(([, , z]): Vec3 => [x, y, z]))),
  );
  const starts = bodies.map((body) => body.position(0)).filter((position) => position !== null);
  const places = [...sample(bodies, true), ...starts, ...corners].filter((it) => isWithin(it, area.focus, 2));
  return places.length > starts.length * 3 ? places : [...places, ...area.focus];
}
