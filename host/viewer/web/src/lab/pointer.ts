// Pointing at the world: what is there, and setting a place by a click, a drag or the keyboard.

import type { Vec3 } from "../data";
import { button, html, setText, show } from "../dom";
import { STILL } from "../scene/picture";
import { aroundCells, type Mark } from "./marks";
import type { Place } from "./server";

export interface Hit {
  block: Vec3;
  /** The cell before the face that was hit. */
  front: Vec3;
  /** Where a player would stand there. */
  feet: Vec3;
}

/** Something that a click sets. */
export interface Tool {
  name: string;
  place: Place;
  use(numbers: number[]): void;
}

/** The scene or the map. */
export interface Surface {
  canvas: HTMLCanvasElement;
  hit(x: number, y: number): Hit | null;
  /** Keeps a drag from moving the view, or lets it again. Without it a box takes two clicks. */
  hold?(isHeld: boolean): void;
}

interface Listener {
  hovered(hit: Hit | null): void;
  /** With no tool. */
  clicked(hit: Hit, surface: Surface): void;
}

const CURSOR = "#ffffff";
const ASKS: Record<Place, string> = {
  position: "Click where to stand",
  cell: "Click the floor or wall beside the cell",
  block: "Click the block",
  box: "Drag from corner to corner, or click both",
};

export class Pointer {
  /** Says what a click does now. */
  readonly banner = html("div", { class: "banner", hidden: true });
  tool?: Tool;
  private readonly prompt = html("span", { role: "status" });
  private corner?: Hit;
  private under: Hit | null = null;

  constructor(private readonly listener: Listener) {
    show(this.banner, [this.prompt, button("Done", () => this.take())]);
    addEventListener("keydown", (event) => event.key === "Escape" && this.take());
  }

  /** With no tool, puts the present one down. */
  take(tool?: Tool): void {
    [this.tool, this.corner] = [tool, undefined];
    this.banner.hidden = !tool;
    if (tool) setText(this.prompt, `${tool.name}: ${ASKS[tool.place]}.`);
    this.listener.hovered(this.under);
  }

  get marks(): Mark[] {
    const { tool, corner, under } = this;
    const cells = [corner, under].flatMap((hit) => (hit && tool ? cellsOf(hit, tool.place) : []));
    return cells.length > 0 ? [aroundCells(cells, CURSOR)] : [];
  }

  watch(surface: Surface): void {
    const { canvas } = surface;
    const at = (event: MouseEvent) => surface.hit(event.offsetX, event.offsetY);
    const middle = () => surface.hit(canvas.clientWidth / 2, canvas.clientHeight / 2);
    const hover = (hit: Hit | null) => {
      if (String(hit?.front) === String(this.under?.front)) return;
      this.under = hit;
      this.listener.hovered(hit);
    };
    let [down, isDragging] = [{ x: 0, y: 0 }, false];
    const onDown = (event: PointerEvent) => {
      down = event;
      const first =
        event.button === 0 && this.tool?.place === "box" && !this.corner && surface.hold && at(event);
      isDragging = Boolean(first);
      surface.hold?.(isDragging);
      if (first) this.corner = first;
    };
    // Before the camera's own listener.
    canvas.parentElement?.addEventListener("pointerdown", (it) => it.target === canvas && onDown(it), true);
    canvas.addEventListener("pointerup", (event) => {
      const hasMoved = Math.hypot(event.x - down.x, event.y - down.y) >= STILL;
      surface.hold?.(false);
      if (event.button === 0 && hasMoved === isDragging) this.use(at(event), surface);
      isDragging = false;
    });
    canvas.addEventListener(
      "pointermove",
      (event) => (event.buttons === 0 || isDragging) && hover(at(event)),
    );
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hover(null));
    canvas.addEventListener("keydown", (event) => event.key === "Enter" && this.use(middle(), surface));
    canvas.addEventListener("keyup", () => hover(middle()));
  }

  private use(hit: Hit | null, surface: Surface): void {
    const { tool, corner } = this;
    if (!hit) return;
    this.under = hit;
    if (!tool) {
      this.listener.clicked(hit, surface);
    } else if (tool.place !== "box") {
      tool.use({ position: hit.feet, cell: hit.front, block: hit.block }[tool.place]);
    } else if (corner) {
      const { a, b } = this.marks[0];
      this.take();
      tool.use([...a, ...b.map((end) => end - 1)]);
    } else {
      this.corner = hit;
    }
    this.listener.hovered(hit);
  }
}

/** A box holds the blocks that were hit, and what stands on them. */
function cellsOf({ block, front, feet }: Hit, place: Place): Vec3[] {
  const head: Vec3 = [feet[0], feet[1] + 1, feet[2]];
  return { position: [feet, head], cell: [front], block: [block], box: [block, front] }[place];
}
