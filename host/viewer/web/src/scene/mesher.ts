// Turns a piece of the grid into triangles: only faces that can be seen, with like neighbours merged.

import { BufferGeometry, Float32BufferAttribute } from "three";
import type { Vec3 } from "../data";
import type { Grid, Look } from "./grid";

/** The side of a piece, in blocks. */
export const PIECE = 32;
const PADDED = PIECE + 2;
const STEPS = [1, PADDED * PADDED, PADDED];
/** By axis, for the face that looks down it and the face that looks up it. */
const LIGHT = [
  [0.66, 0.78],
  [0.5, 1],
  [0.6, 0.86],
];
/** By how many blocks crowd a corner. */
const SHADOW = [1, 0.82, 0.7, 0.58];
/** How much darker a face is that the cut has laid open. */
const CUT_FACE = 0.5;
const IS_CUT = 1 << 8;

const cells = new Uint16Array(PADDED ** 3);
const faces = new Int32Array(PIECE * PIECE);

class Quads {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly indices: number[] = [];

  /** A face across `axis`, from `min` to `max`. `shading` has two bits of shadow for each corner. */
  add(axis: number, side: number, min: number[], max: number[], { colour }: Look, shading: number): void {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const first = this.positions.length / 3;
    const shadow = (corner: number) => SHADOW[(shading >> (2 * corner)) & 3];
    for (let corner = 0; corner < 4; corner++) {
      const position = [0, 0, 0];
      position[axis] = (side ? max : min)[axis];
      position[u] = (corner & 1 ? max : min)[u];
      position[v] = (corner & 2 ? max : min)[v];
      const light = LIGHT[axis][side] * shadow(corner) * (shading & IS_CUT ? CUT_FACE : 1);
      this.positions.push(position[0], position[1], position[2]);
      this.colours.push(colour.r * light, colour.g * light, colour.b * light);
    }
    const order = shadow(0) + shadow(3) >= shadow(1) + shadow(2) ? [0, 1, 3, 0, 3, 2] : [0, 1, 2, 1, 3, 2];
    for (const corner of side ? order : order.reverse()) this.indices.push(first + corner);
  }

  geometry(): BufferGeometry | null {
    if (this.indices.length === 0) return null;
    return new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("color", new Float32BufferAttribute(this.colours, 3))
      .setIndex(this.indices);
  }
}

/** The opaque and the see-through faces of the piece at `corner`, without the layers from `cut` up. */
export function mesh(grid: Grid, corner: Vec3, cut: number): (BufferGeometry | null)[] {
  const size = corner.map((start, axis) => Math.min(PIECE, (axis === 1 ? cut : grid.size[axis]) - start));
  const quads = [new Quads(), new Quads()];
  if (size[1] > 0 && copy(grid, corner, size, cut, quads)) {
    for (let axis = 0; axis < 3; axis++) {
      for (let side = 0; side < 2; side++) {
        for (let layer = 0; layer < size[axis]; layer++) {
          const isAtCut = axis === 1 && side === 1 && corner[1] + layer + 1 === cut;
          const isBuried = (z: number, x: number) =>
            grid.opaque[grid.at(corner[0] + x, cut, corner[2] + z)] === 1;
          if (findFaces(grid, size, axis, side, layer, isAtCut ? isBuried : null)) {
            merge(grid, corner, size, axis, side, layer, quads);
          }
        }
      }
    }
  }
  return quads.map((it) => it.geometry());
}

/** Copies the piece with a rim, and adds the blocks that are no cubes. False if it is all air. */
function copy(grid: Grid, corner: Vec3, size: number[], cut: number, quads: Quads[]): boolean {
  let isOccupied = false;
  for (let y = -1; y <= size[1]; y++) {
    for (let z = -1; z <= size[2]; z++) {
      for (let x = -1; x <= size[0]; x++) {
        const block = corner[1] + y < cut ? grid.at(corner[0] + x, corner[1] + y, corner[2] + z) : 0;
        const look = grid.looks[block];
        cells[x + 1 + (y + 1) * STEPS[1] + (z + 1) * STEPS[2]] = look.boxes ? 0 : block;
        if (block === 0 || Math.min(x, y, z) < 0 || x === size[0] || y === size[1] || z === size[2]) continue;
        isOccupied = true;
        if (look.boxes) addBoxes(look, [corner[0] + x, corner[1] + y, corner[2] + z], quads);
      }
    }
  }
  return isOccupied;
}

function addBoxes(look: Look, cell: Vec3, quads: Quads[]): void {
  for (const box of look.boxes ?? []) {
    const [min, max] = [0, 3].map((offset) => cell.map((start, axis) => start + box[offset + axis]));
    for (let face = 0; face < 6; face++)
      quads[Number(look.isSeeThrough)].add(face >> 1, face & 1, min, max, look, 0);
  }
}

/** Fills `faces` with the block and the shading of each visible face in a layer. False if there is none. */
function findFaces(
  { opaque }: Grid,
  size: number[],
  axis: number,
  side: number,
  layer: number,
  isBuried: ((u: number, v: number) => boolean) | null,
): boolean {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const [stepU, stepV, out] = [STEPS[u], STEPS[v], side ? STEPS[axis] : -STEPS[axis]];
  let isAny = false;
  for (let j = 0; j < size[v]; j++) {
    for (let i = 0; i < size[u]; i++) {
      const cell = (layer + 1) * STEPS[axis] + (i + 1) * stepU + (j + 1) * stepV;
      const block = cells[cell];
      const front = cells[cell + out];
      if (block === 0 || front === block || opaque[front]) continue;
      let shading = isBuried?.(i, j) ? IS_CUT : 0;
      for (let corner = 0; corner < 4; corner++) {
        const a = corner & 1 ? stepU : -stepU;
        const b = corner & 2 ? stepV : -stepV;
        const beside = opaque[cells[cell + out + a]] + opaque[cells[cell + out + b]];
        shading |= (beside === 2 ? 3 : beside + opaque[cells[cell + out + a + b]]) << (2 * corner);
      }
      faces[j * PIECE + i] = (block << 9) | shading;
      isAny = true;
    }
  }
  return isAny;
}

/** Empties `faces` into rectangles, each as wide and then as tall as it can be. */
function merge(
  grid: Grid,
  corner: Vec3,
  size: number[],
  axis: number,
  side: number,
  layer: number,
  quads: Quads[],
) {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  for (let j = 0; j < size[v]; j++) {
    for (let i = 0; i < size[u]; i++) {
      const face = faces[j * PIECE + i];
      if (face === 0) continue;
      let [width, height] = [1, 0];
      while (i + width < size[u] && faces[j * PIECE + i + width] === face) width++;
      for (; j + height < size[v]; height++) {
        const row = faces.subarray((j + height) * PIECE + i, (j + height) * PIECE + i + width);
        if (row.some((other) => other !== face)) break;
        row.fill(0);
      }
      const [min, max] = [[...corner], [...corner]];
      [min[axis], min[u], min[v]] = [min[axis] + layer, min[u] + i, min[v] + j];
      [max[axis], max[u], max[v]] = [min[axis] + 1, min[u] + width, min[v] + height];
      const look = grid.looks[face >> 9];
      quads[Number(look.isSeeThrough)].add(axis, side, min, max, look, face & 511);
    }
  }
}
