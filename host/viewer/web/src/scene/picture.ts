// The 3D picture: a camera, and the parts that others put before it.

import { ColorManagement, LinearSRGBColorSpace, type Object3D, Scene, Vector3, WebGLRenderer } from "three";
import type { Vec3 } from "../data";
import { button, html } from "../dom";
import { Camera } from "./camera";
import { Labels } from "./labels";
import type { Label } from "./sketch";

/** A pointer that moves fewer pixels than this has clicked. */
export const STILL = 4;

export interface Part {
  object: Object3D;
  /** Brings it up to date. False while there is more to do. */
  update(): boolean;
  labels?(): Label[];
}

/** Stands in for the picture where there can be none. */
export function apology(): HTMLElement {
  const text = "This browser has WebGL 2 turned off, so the scene cannot be drawn.";
  return html("div", { class: "picture empty" }, html("p", {}, text));
}

export class Picture {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  readonly follow = html("input", { type: "checkbox" });
  /** The y of the highest blocks that are shown. */
  cut = Number.POSITIVE_INFINITY;
  /** Counts the times that a viewpoint was chosen. */
  viewpoints = 0;
  private readonly scene = new Scene();
  private readonly parts = new Set<Part>();
  private readonly labels: Labels;
  private readonly compass = html("span", { class: "compass", title: "North" }, "N");
  private size: [number, number] = [0, 0];
  private frame = 0;

  static create(): Picture | null {
    const name = "The scene in 3D. Arrow keys turn it, with Shift they move it, and plus and minus zoom.";
    const canvas = html("canvas", { tabindex: 0, role: "application", "aria-label": name });
    const context = canvas.getContext("webgl2", { antialias: true });
    if (!context) return null;
    // Colours go to the screen as they are written, so that they match the legends.
    ColorManagement.enabled = false;
    const renderer = new WebGLRenderer({ canvas, context, alpha: true });
    renderer.outputColorSpace = LinearSRGBColorSpace;
    return new Picture(renderer);
  }

  private constructor(private readonly renderer: WebGLRenderer) {
    this.canvas = renderer.domElement;
    this.camera = new Camera(this.canvas, () => this.refresh());
    this.labels = new Labels(this.camera.lens);
    const viewpoint = (move: () => void) => () => {
      move();
      this.viewpoints++;
      this.refresh();
    };
    const reset = () => {
      this.follow.checked = false;
      this.camera.reset();
    };
    const views: [string, () => void][] = [
      ["Reset", reset],
      ["Above", () => this.camera.fromAbove()],
      ["Side", () => this.camera.fromSide()],
    ];
    const tools = html(
      "div",
      { class: "tools" },
      ...views.map(([name, move]) => button(name, viewpoint(move))),
      html("label", {}, this.follow, "Follow"),
    );
    const children = [this.canvas, this.labels.element, tools, this.compass];
    this.element = html("div", { class: "picture", "aria-busy": "true" }, ...children);
    this.follow.addEventListener(
      "change",
      viewpoint(() => {}),
    );
    this.canvas.addEventListener("webglcontextrestored", () => this.refresh());
    new ResizeObserver(() => this.resize()).observe(this.element);
  }

  add(part: Part): void {
    this.parts.add(part);
    this.scene.add(part.object);
    this.refresh();
  }

  remove(part: Part): void {
    this.parts.delete(part);
    this.scene.remove(part.object);
    this.refresh();
  }

  onClick(listener: (event: PointerEvent) => void, signal?: AbortSignal): void {
    const onDown = (down: PointerEvent) => {
      const onUp = (up: PointerEvent) => Math.hypot(up.x - down.x, up.y - down.y) < STILL && listener(up);
      this.canvas.addEventListener("pointerup", onUp, { once: true, signal });
    };
    this.canvas.addEventListener("pointerdown", onDown, { signal });
  }

  /** Where a place in the world is on screen, if it is. */
  project(position: Vec3): [x: number, y: number] | null {
    return this.labels.project(position, ...this.size);
  }

  /** Draws in the next frame. */
  refresh(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const parts = [...this.parts];
    const isDone = this.size[0] === 0 || parts.map((part) => part.update()).every(Boolean);
    this.element.ariaBusy = String(!isDone);
    if (this.size[0] === 0) return;
    const { lens } = this.camera;
    this.renderer.render(this.scene, lens);
    this.labels.draw(
      parts.flatMap((part) => part.labels?.() ?? []),
      ...this.size,
    );
    const right = new Vector3().setFromMatrixColumn(lens.matrixWorld, 0);
    this.compass.style.setProperty("--north", `${Math.atan2(-right.z, right.x)}rad`);
  }

  private resize(): void {
    this.size = [this.element.clientWidth, this.element.clientHeight];
    if (this.size[0] > 0) {
      this.renderer.setDrawingBufferSize(...this.size, Math.min(devicePixelRatio, 2));
      this.camera.resize(this.size[0] / this.size[1]);
    }
    this.refresh();
  }
}
