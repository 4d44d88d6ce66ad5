// What the lab itself draws on the world, in the scene and on the map.

import type { Vec3 } from "../data";
import { heat } from "../scene/annotations";
import type { Part, Picture } from "../scene/picture";
import { type Label, Sketch } from "../scene/sketch";
import type { Spot } from "./server";

/** A box between two corners. */
export interface Mark {
  a: Vec3;
  b: Vec3;
  colour: string;
  label?: string;
  isSolid?: boolean;
}

export function aroundCells(cells: Vec3[], colour: string, label?: string): Mark {
  const [a, b] = [Math.min, Math.max].map((end, more) =>
    [0, 1, 2].map((axis) => end(...cells.map((cell) => Math.floor(cell[axis]))) + more),
  ) as Vec3[];
  return { a, b, colour, label };
}

/** A plate for each spot, as wide as the gaps between them. */
export function plates(spots: Spot[]): Mark[] {
  const means = spots.map((spot) => spot.mean);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const [halfX, halfZ] = [0, 2].map((axis) => {
    const [first, second = first + 1] = [...new Set(spots.map((it) => it.position[axis]))].sort(
      (a, b) => a - b,
    );
    return (second - first) * 0.46;
  });
  return spots.map(({ position: [x, y, z], mean }) => ({
    a: [x - halfX, y, z - halfZ],
    b: [x + halfX, y + 0.3, z + halfZ],
    colour: heat(most > least ? (mean - least) / (most - least) : 1),
    isSolid: true,
  }));
}

/** Marks in the 3D picture. */
export class SceneMarks implements Part {
  readonly object = new Sketch([0, 0, 0], { lineWidth: 2, dotSize: 1, opacity: 1, fillOpacity: 1 });

  constructor(private readonly picture: Picture) {
    picture.add(this);
  }

  show(marks: Mark[]): void {
    const sketch = this.object;
    const origin = marks[0]?.a ?? [0, 0, 0];
    const local = (place: Vec3) => place.map((number, axis) => number - origin[axis]) as Vec3;
    sketch.position.set(...origin);
    for (const { a, b, colour, label, isSolid } of marks) {
      if (isSolid) sketch.fill(local(a), local(b), colour);
      else sketch.outline(local(a), local(b), colour);
      if (label) sketch.label({ text: label, position: b, colour, rank: 1 });
    }
    sketch.flush();
    this.picture.refresh();
  }

  update(): boolean {
    return true;
  }

  labels(): Label[] {
    return this.object.labels;
  }
}
