// The blocks of a box at one tick. Cells count from its least corner.

import type { Color } from "three";
import type { BlocksData, Box, Vec3 } from "../data";
import { blockColour, isSeeThrough } from "./block-colours";

/** Stands for a block that nothing collides with, such as a flower or a torch. */
const TUFT = [0.36, 0, 0.36, 0.64, 0.4, 0.64];

export interface Look {
  isPassable: boolean;
  colour: Color;
  isSeeThrough: boolean;
  /** `null` for a whole cube. */
  boxes: number[][] | null;
}

export class Grid {
  readonly origin: Vec3;
  readonly size: Vec3;
  readonly cells: Uint16Array;
  readonly looks: Look[];
  /** By place in the palette: 1 if it hides what is behind it. */
  readonly opaque: Uint8Array;
  private applied = 0;

  constructor(
    { min, max }: Box,
    private readonly data: BlocksData,
  ) {
    this.origin = min;
    this.size = min.map((least, axis) => max[axis] - least + 1) as Vec3;
    this.cells = new Uint16Array(this.size[0] * this.size[1] * this.size[2]);
    for (let place = 0, start = 0; place < data.stretches.length; place += 2) {
      const end = start + data.stretches[place + 1];
      this.cells.fill(data.stretches[place], start, end);
      start = end;
    }
    this.looks = data.palette.map(({ name, boxes }, place) => ({
      isPassable: boxes?.length === 0,
      colour: blockColour(name),
      isSeeThrough: isSeeThrough(name),
      boxes: place > 0 && boxes?.length === 0 ? [TUFT] : boxes,
    }));
    this.opaque = Uint8Array.from(this.looks, (look) => Number(!look.boxes && !look.isSeeThrough));
  }

  /** Air lies all around the area. */
  at(x: number, y: number, z: number): number {
    const [width, height, depth] = this.size;
    const isInside = x >= 0 && y >= 0 && z >= 0 && x < width && y < height && z < depth;
    return isInside ? this.cells[(y * depth + z) * width + x] : 0;
  }

  /** Makes or undoes changes to reach a tick, and tells of each cell that it touches. */
  seek(tick: number, touched: (cell: Vec3) => void): void {
    const { changes } = this.data;
    const [width, , depth] = this.size;
    const set = (cell: number, block: number) => {
      this.cells[cell] = block;
      touched([cell % width, Math.floor(cell / width / depth), Math.floor(cell / width) % depth]);
    };
    for (; changes[this.applied]?.[0] <= tick; this.applied++) {
      set(changes[this.applied][1], changes[this.applied][3]);
    }
    for (; changes[this.applied - 1]?.[0] > tick; this.applied--) {
      set(changes[this.applied - 1][1], changes[this.applied - 1][2]);
    }
  }

  /** The block at a place in the world. */
  lookAt(place: Vec3): Look {
    return this.looks[this.at(...this.cellOf(place))];
  }

  /** Whether a place in the world has something opaque overhead. */
  isCovered(place: Vec3): boolean {
    const [x, y, z] = this.cellOf(place);
    for (let above = Math.max(y + 1, 0); above < this.size[1]; above++) {
      if (this.opaque[this.at(x, above, z)]) return true;
    }
    return false;
  }

  private cellOf(place: Vec3): Vec3 {
    return place.map((number, axis) => Math.floor(number) - this.origin[axis]) as Vec3;
  }
}
