// The 3D picture, and the list of its layers.

import { ColorManagement, LinearSRGBColorSpace, Scene, Vector3, WebGLRenderer } from "three";
import type { Vec3 } from "../data";
import { button, type Child, html } from "../dom";
import type { Playback } from "../run/playback";
import { entityLayer, pathLayers } from "./actors";
import { eventLayers, overlayLayers } from "./annotations";
import { Blocks } from "./blocks";
import { Camera } from "./camera";
import { Labels } from "./labels";
import type { Layer } from "./layer";
import { sights } from "./places";

/** A click chooses an entity within this many pixels. */
const REACH = 28;
/** The view of an entity that it begins to follow is so many blocks high, and more for each of its width. */
const FOLLOW = { blocks: 24, perBlock: 3 };

export function sceneView(playback: Playback): { picture: HTMLElement; layers: Child } {
  const name = "The scene in 3D. Arrow keys turn it, with Shift they move it, and plus and minus zoom.";
  const canvas = html("canvas", { tabindex: 0, role: "application", "aria-label": name });
  const context = canvas.getContext("webgl2", { antialias: true });
  if (!context) {
    const apology = html("p", {}, "This browser has WebGL 2 turned off, so the scene cannot be drawn.");
    return { picture: html("div", { class: "picture empty" }, apology), layers: null };
  }
  // Colours go to the screen as they are written, so that they match the legends.
  ColorManagement.enabled = false;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  const view = new View(playback, renderer);
  return { picture: view.picture, layers: view.panel };
}

class View {
  readonly picture: HTMLElement;
  readonly panel: HTMLElement;
  private readonly scene = new Scene();
  private readonly origin: Vec3;
  private readonly camera: Camera;
  private readonly labels: Labels;
  private readonly blocks: Blocks;
  private readonly layers: Layer[];
  private readonly follow = html("input", { type: "checkbox" });
  private readonly compass = html("span", { class: "compass", title: "North" }, "N");
  /** The time and the entity for which the layers were drawn. */
  private drawn = "";
  private followed = "";
  private size: [number, number] = [0, 0];

  constructor(
    private readonly playback: Playback,
    private readonly renderer: WebGLRenderer,
  ) {
    const { cells } = playback.data.area;
    const canvas = renderer.domElement;
    const refresh = () => playback.refresh();
    const origin = cells.min;
    this.origin = origin;
    this.camera = new Camera(
      canvas,
      sights(playback).map((it) => this.local(it)),
      refresh,
    );
    this.labels = new Labels(this.camera.lens, origin);
    this.blocks = new Blocks(playback, refresh);
    this.layers = [
      entityLayer(playback, origin),
      ...pathLayers(playback, origin),
      ...overlayLayers(playback, origin),
      ...eventLayers(playback, origin),
    ];
    this.scene.add(this.blocks);
    this.layers.forEach(({ sketches }, place) => {
      for (const sketch of sketches)
        this.scene.add(Object.assign(sketch, { renderOrder: this.layers.length - place }));
    });

    const tools = html(
      "div",
      { class: "tools" },
      this.viewpoint("Reset", () => {
        this.follow.checked = false;
        this.camera.reset();
      }),
      this.viewpoint("Above", () => this.camera.fromAbove()),
      this.viewpoint("Side", () => this.camera.fromSide()),
      html("label", {}, this.follow, "Follow"),
    );
    this.picture = html(
      "div",
      { class: "picture", "aria-busy": "true" },
      canvas,
      this.labels.element,
      tools,
      this.compass,
    );
    const switches = html("div", { class: "switches" }, ...this.layers.map((layer) => this.switchFor(layer)));
    this.panel = html(
      "section",
      { class: "layers", "aria-label": "Layers" },
      ...this.blocks.controls,
      switches,
    );

    this.follow.addEventListener("change", () => this.redraw());
    canvas.addEventListener("webglcontextrestored", refresh);
    canvas.addEventListener("pointerdown", (down) => {
      const onUp = (up: PointerEvent) => Math.hypot(up.x - down.x, up.y - down.y) < 4 && this.pick(up);
      canvas.addEventListener("pointerup", onUp, { once: true });
    });
    new ResizeObserver(() => this.resize()).observe(this.picture);
    playback.listen(() => this.draw());
  }

  private local(position: Vec3): Vector3 {
    return new Vector3(...position).sub(new Vector3(...this.origin));
  }

  private viewpoint(name: string, move: () => void): HTMLElement {
    return button(name, () => {
      move();
      this.followed = "";
      this.redraw();
    });
  }

  private switchFor({ name, key, sketches, startsHidden }: Layer): HTMLElement {
    const box = html("input", { type: "checkbox", checked: !startsHidden });
    const apply = () => {
      for (const sketch of sketches) sketch.visible = box.checked;
      this.redraw();
    };
    box.addEventListener("change", apply);
    apply();
    return html("label", {}, box, html("span", {}, name), key);
  }

  private redraw(): void {
    this.drawn = "";
    this.playback.refresh();
  }

  private resize(): void {
    this.size = [this.picture.clientWidth, this.picture.clientHeight];
    this.renderer.setDrawingBufferSize(...this.size, Math.min(devicePixelRatio, 2));
    this.camera.resize(this.size[0] / this.size[1]);
    this.playback.refresh();
  }

  private pick({ offsetX, offsetY }: PointerEvent): void {
    let nearest = REACH;
    for (const entity of this.playback.runs.flatMap((run) => run.entities)) {
      const pose = entity.poseAt(this.playback.time);
      if (!pose) continue;
      const [x, y, z] = pose.position;
      const place = this.labels.project([x, y + pose.height / 2, z], ...this.size);
      const distance = place ? Math.hypot(place[0] - offsetX, place[1] - offsetY) : REACH;
      if (distance < nearest) this.playback.choose(entity.name);
      nearest = Math.min(nearest, distance);
    }
  }

  private draw(): void {
    const { playback, camera } = this;
    if (this.size[0] === 0) return;
    const shown = this.layers.filter(({ sketches }) => sketches[0].visible);
    const now = `${playback.time} ${playback.chosen}`;
    if (now !== this.drawn) {
      this.drawn = now;
      for (const layer of shown) layer.update?.();
      const pose = playback.runs
        .map((run) => run.named.get(playback.chosen)?.poseAt(playback.time))
        .find(Boolean);
      const followed = pose && this.follow.checked ? playback.chosen : "";
      if (pose && followed) {
        if (followed !== this.followed) camera.approach(FOLLOW.blocks + FOLLOW.perBlock * pose.width);
        camera.lookAt(this.local(pose.position));
      }
      this.followed = followed;
    }
    const isMeshed = this.blocks.update();
    if (!isMeshed) playback.refresh();
    this.picture.ariaBusy = String(!isMeshed);
    this.renderer.render(this.scene, camera.lens);
    this.labels.draw(
      shown.flatMap(({ sketches }) => sketches.flatMap((sketch) => sketch.labels)),
      ...this.size,
    );
    const right = new Vector3().setFromMatrixColumn(camera.lens.matrixWorld, 0);
    this.compass.style.setProperty("--north", `${Math.atan2(-right.z, right.x)}rad`);
  }
}
