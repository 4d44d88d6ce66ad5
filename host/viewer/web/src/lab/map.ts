// The world from above, loaded in tiles as it is moved and zoomed.

import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Vec3 } from "../data";
import { html } from "../dom";
import { direction } from "../scene/camera";
import type { Mark } from "./marks";
import type { Hit } from "./pointer";
import { call, messageOf, type SceneData } from "./server";

/** In blocks, as the server has it. A tile is so many colours with their opacity, and then as many heights. */
const SIDE = 128;
/** Pixels to a block. */
const SCALE = { least: 0.25, first: 3, most: 32 };
const MOST_AT_ONCE = 2;
const MOST_KEPT = 1500;
/** In pixels, for an arrow key. */
const STEP = 12;

interface Tile {
  image: ImageBitmap;
  colours: Uint8ClampedArray;
  heights: Int16Array;
}

export class WorldMap {
  readonly canvas = html("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "The map. North is up. Arrow keys move it, and plus and minus zoom.",
  });
  readonly element = html("div", { class: "picture map" }, this.canvas);
  private readonly zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([SCALE.least, SCALE.most]);
  private view: ZoomTransform = zoomIdentity.scale(SCALE.first);
  /** Where to go once it is on screen. */
  private middle?: Vec3;
  private size = [0, 0];
  private scene?: SceneData;
  private cut = Number.POSITIVE_INFINITY;
  private marks: Mark[] = [];
  private tiles = new Map<string, Tile | null>();
  private loading = 0;
  private frame = 0;

  constructor(private readonly failed: (message: string) => void) {
    this.zoom.clickDistance(4).on("zoom", ({ transform }) => {
      this.view = transform;
      this.refresh();
    });
    select(this.canvas).call(this.zoom).on("dblclick.zoom", null);
    this.canvas.addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(() => this.refresh()).observe(this.element);
  }

  show(scene: SceneData, cut: number): void {
    if (scene.id !== this.scene?.id || cut !== this.cut) this.tiles = new Map();
    [this.scene, this.cut] = [scene, cut];
    this.refresh();
  }

  mark(marks: Mark[]): void {
    this.marks = marks;
    this.refresh();
  }

  goTo(place: Vec3): void {
    this.middle = place;
    this.refresh();
  }

  /** The topmost block at a point of the canvas. */
  hit(across: number, down: number): Hit | null {
    const [x, z] = this.view.invert([across, down]).map(Math.floor);
    const [column, row] = [x, z].map((number) => Math.floor(number / SIDE));
    const tile = this.tiles.get(`x=${column}&z=${row}`);
    const index = (z - row * SIDE) * SIDE + x - column * SIDE;
    if (!tile?.colours[index * 4 + 3]) return null;
    const y = tile.heights[index];
    return { block: [x, y, z], front: [x, y + 1, z], feet: [x + 0.5, y + 1, z + 0.5] };
  }

  private refresh(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.draw();
      this.frame = 0;
    });
  }

  private draw(): void {
    const { canvas } = this;
    const [width, height, context] = [canvas.clientWidth, canvas.clientHeight, canvas.getContext("2d")];
    if (width === 0 || !context || !this.scene) return;
    // What was in the middle stays there when the size changes.
    const [x, z] = this.view.invert([this.size[0] / 2, this.size[1] / 2]);
    const middle = this.middle ?? (String(this.size) !== String([width, height]) && [x, 0, z]);
    this.size = [width, height];
    if (middle) {
      const view = zoomIdentity.translate(width / 2, height / 2).scale(this.view.k);
      this.zoom.transform(select(canvas), view.translate(-middle[0], -middle[2]));
      this.middle = undefined;
    }
    const { view } = this;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    context.scale(devicePixelRatio, devicePixelRatio);
    context.imageSmoothingEnabled = view.k < 1;
    const rectangle = (x: number, z: number, toX: number, toZ: number) => {
      const [left, top, right, bottom] = [...view.apply([x, z]), ...view.apply([toX, toZ])].map(Math.round);
      return [left, top, Math.max(right - left, 4), Math.max(bottom - top, 4)] as const;
    };
    for (const [column, row] of this.inSight(width, height)) {
      const key = `x=${column}&z=${row}`;
      if (!this.tiles.has(key) && this.loading < MOST_AT_ONCE) this.load(key);
      const [image, x, z] = [this.tiles.get(key)?.image, column * SIDE, row * SIDE];
      if (image) context.drawImage(image, ...rectangle(x, z, x + SIDE, z + SIDE));
    }
    context.font = "600 12px system-ui, sans-serif";
    for (const { a, b, colour, label, isSolid } of this.marks) {
      const [left, top, across, down] = rectangle(a[0], a[2], b[0], b[2]);
      Object.assign(context, { fillStyle: colour, strokeStyle: "#0b0e15", lineWidth: 4 });
      if (label) context.strokeText(label, left + across + 4, top);
      if (label) context.fillText(label, left + across + 4, top);
      if (isSolid) context.fillRect(left, top, across, down);
      if (isSolid) continue;
      context.strokeRect(left, top, across, down);
      Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).strokeRect(left, top, across, down);
    }
    this.element.ariaBusy = String(this.loading > 0);
  }

  /** From the middle outwards. */
  private inSight(width: number, height: number): [number, number][] {
    const corners = [...this.view.invert([0, 0]), ...this.view.invert([width, height])];
    const [left, top, right, bottom] = corners.map((number) => Math.floor(number / SIDE));
    const tiles: [number, number][] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) tiles.push([column, row]);
    }
    const distance = ([x, z]: number[]) => Math.hypot(x - (left + right) / 2, z - (top + bottom) / 2);
    return tiles.sort((a, b) => distance(a) - distance(b));
  }

  private async load(key: string): Promise<void> {
    if (this.tiles.size > MOST_KEPT) this.tiles = new Map();
    const { tiles, scene, cut } = this;
    tiles.set(key, null);
    this.loading++;
    try {
      const slice = Number.isFinite(cut) ? `&y=${cut}` : "";
      const bytes = await (await call(`map?scene=${scene?.id}&${key}${slice}`)).arrayBuffer();
      const colours = new Uint8ClampedArray(bytes, 0, SIDE * SIDE * 4);
      const image = await createImageBitmap(new ImageData(colours, SIDE));
      tiles.set(key, { image, colours, heights: new Int16Array(bytes, colours.length) });
    } catch (error) {
      this.failed(messageOf(error));
    }
    this.loading--;
    this.refresh();
  }

  private onKey(event: KeyboardEvent): void {
    const { across, down, out } = direction(event);
    if (!across && !down && !out) return;
    event.preventDefault();
    const step = (event.shiftKey ? 8 * STEP : STEP) / this.view.k;
    this.zoom.translateBy(select(this.canvas), -across * step, -down * step);
    this.zoom.scaleBy(select(this.canvas), 1.5 ** -out);
  }
}
