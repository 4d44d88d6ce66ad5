// All that a run puts into the picture but its blocks, with a switch for each layer.

import { Group, Vector3 } from "three";
import { html } from "../dom";
import type { Playback } from "../run/playback";
import { entityLayer, pathLayers } from "./actors";
import { eventLayers, overlayLayers } from "./annotations";
import type { Layer } from "./layer";
import type { Part, Picture } from "./picture";
import type { Label } from "./sketch";

/** A click chooses an entity within this many pixels. */
const REACH = 28;
/** The view of an entity that it begins to follow is so many blocks high, and more for each of its width. */
const FOLLOW = { blocks: 24, perBlock: 3 };

export class RunLayers implements Part {
  readonly object = new Group();
  readonly switches: HTMLElement;
  private readonly layers: Layer[];
  /** What the layers were drawn for. */
  private drawn = "";
  private followed = "";

  /** It stays in the picture until the playback is closed. */
  constructor(
    private readonly picture: Picture,
    private readonly playback: Playback,
  ) {
    const origin = playback.data.area.cells.min;
    this.layers = [
      entityLayer(playback, origin),
      ...pathLayers(playback, origin),
      ...overlayLayers(playback, origin),
      ...eventLayers(playback, origin),
    ];
    this.layers.forEach(({ sketches }, place) => {
      for (const sketch of sketches)
        this.object.add(Object.assign(sketch, { renderOrder: this.layers.length - place }));
    });
    this.switches = html("div", { class: "switches" }, ...this.layers.map((layer) => this.switchFor(layer)));
    picture.add(this);
    picture.onClick((event) => this.pick(event), playback.signal);
    playback.listen(() => picture.draw());
    playback.signal.addEventListener("abort", () => {
      picture.remove(this);
      for (const sketch of this.layers.flatMap((layer) => layer.sketches)) sketch.dispose();
    });
  }

  update(): boolean {
    const { playback, picture } = this;
    const now = `${playback.time} ${playback.chosen} ${picture.viewpoints} ${picture.cut}`;
    if (now === this.drawn) return true;
    this.drawn = now;
    for (const layer of this.shown) layer.update?.(picture.cut);
    const pose = playback.runs
      .map((run) => run.named.get(playback.chosen)?.poseAt(playback.time))
      .find(Boolean);
    const followed = pose && picture.follow.checked ? `${playback.chosen} ${picture.viewpoints}` : "";
    if (pose && followed) {
      if (followed !== this.followed) picture.camera.approach(FOLLOW.blocks + FOLLOW.perBlock * pose.width);
      picture.camera.lookAt(new Vector3(...pose.position));
    }
    this.followed = followed;
    return true;
  }

  labels(): Label[] {
    // Among equals the first get the room, and a figure says more than a kind's name.
    return this.shown.toReversed().flatMap(({ sketches }) => sketches.flatMap((sketch) => sketch.labels));
  }

  private get shown(): Layer[] {
    return this.layers.filter(({ sketches }) => sketches[0].visible);
  }

  private switchFor({ name, key, sketches, startsHidden }: Layer): HTMLElement {
    const box = html("input", { type: "checkbox", checked: !startsHidden });
    const apply = () => {
      for (const sketch of sketches) sketch.visible = box.checked;
      this.drawn = "";
      this.picture.refresh();
    };
    box.addEventListener("change", apply);
    apply();
    return html("label", {}, box, html("span", {}, name), key);
  }

  private pick({ offsetX, offsetY }: PointerEvent): void {
    let nearest = REACH;
    for (const entity of this.playback.runs.flatMap((run) => run.entities)) {
      const pose = entity.poseAt(this.playback.time);
      if (!pose) continue;
      const [x, y, z] = pose.position;
      const place = this.picture.project([x, y + pose.height / 2, z]);
      const distance = place ? Math.hypot(place[0] - offsetX, place[1] - offsetY) : REACH;
      if (distance < nearest) this.playback.choose(entity.name);
      nearest = Math.min(nearest, distance);
    }
  }
}
