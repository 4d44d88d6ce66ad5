// The world as a map and as a scene, with the latest run in it.

import type { RunsData, Vec3 } from "../data";
import { button, type Child, html, ramp, setText, show } from "../dom";
import { inspector } from "../run/inspector";
import { Playback } from "../run/playback";
import { timeline } from "../run/timeline";
import { Cut, firstCut } from "../scene/cut";
import type { Picture } from "../scene/picture";
import { sights } from "../scene/places";
import { RunLayers } from "../scene/run-layers";
import { Ground } from "./ground";
import { WorldMap } from "./map";
import { aroundCells, type Mark, plates, SceneMarks } from "./marks";
import { type Hit, Pointer, type Surface } from "./pointer";
import { type CellData, call, messageOf, type Odds, type SceneData, type Spot } from "./server";

/** A click on the map shows so many blocks to each side. */
const SURROUNDINGS = 10;
/** In milliseconds, before the block under the pointer is looked up. */
const LINGER = 60;
const NETHER_ROOF = 120;

export class Stage {
  readonly element: HTMLElement;
  readonly panel: HTMLElement;
  readonly pointer: Pointer;
  playback?: Playback;
  private scene?: SceneData;
  private readonly ground: Ground;
  private readonly map: WorldMap;
  private readonly sceneMarks: SceneMarks;
  private readonly cut: Cut;
  private readonly toggle = button("Map", () => this.showMap(this.map.element.hidden === true));
  private readonly under = html("p", { class: "under", "aria-label": "Under the pointer" });
  private readonly key = html("p", { class: "key" });
  private readonly time = html("div");
  private readonly ofRun = html("div", { class: "column" });
  private readonly layers = html("div", { class: "layers" });
  private places: Mark[] = [];
  private spots: Spot[] = [];
  private timer = 0;
  /** Whether the next run moves the camera and the cut. */
  private isNew = true;

  constructor(
    private readonly picture: Picture,
    private readonly visit: (spot: Spot) => void,
  ) {
    const failed = (message: string) => setText(this.under, message);
    this.ground = new Ground(picture, failed);
    this.map = new WorldMap(failed);
    this.sceneMarks = new SceneMarks(picture);
    this.cut = new Cut(picture, () => this.scene && this.map.show(this.scene, picture.cut));
    this.pointer = new Pointer({
      hovered: (hit) => this.describe(hit),
      clicked: (hit, surface) => this.onClick(hit, surface),
    });
    const { controls } = picture.camera;
    controls.screenSpacePanning = false;
    const hold = (isHeld: boolean) => Object.assign(controls, { enabled: !isHeld });
    this.pointer.watch({ canvas: picture.canvas, hit: (x, y) => this.ground.hit(x, y), hold });
    this.pointer.watch(this.map);
    this.map.element.hidden = true;
    const views = html("div", { class: "views" }, picture.element, this.map.element, this.pointer.banner);
    const bar = html("div", { class: "bar" }, this.toggle, this.cut.element, this.under, this.key);
    this.element = html("div", { class: "screen" }, views, bar, this.time);
    this.panel = html("div", { class: "column" }, this.layers, this.ofRun);
  }

  /** The world before its run is known. What an earlier run built stays until then. */
  open(scene: SceneData, asMap: boolean): void {
    if (this.isNew) this.showMap(asMap);
    if (scene.ground === this.scene?.ground) return;
    // Another seed or a moved schematic is seen from where the last one was.
    const isNear = this.scene?.dimension === scene.dimension && !this.isNew && !asMap;
    this.playback?.close();
    this.use(scene);
    if (isNear) return;
    this.clear();
    this.goTo(scene.focus, scene.reach);
    this.map.goTo(scene.focus);
    const underRoof = Math.min(Math.floor(scene.focus[1]) + 1, NETHER_ROOF);
    this.cut.set(...scene.heights, scene.dimension === "nether" ? underRoof : Number.POSITIVE_INFINITY);
    this.showMap(asMap);
  }

  /** Takes away all that belongs to a question. */
  clear(): void {
    this.playback?.close();
    this.playback = undefined;
    this.isNew = true;
    for (const part of [this.time, this.layers, this.ofRun]) show(part, []);
    this.pointer.take();
    this.paint();
  }

  play(data: RunsData, scene: SceneData | null): Playback {
    this.playback?.close();
    const playback = new Playback(data);
    this.playback = playback;
    if (scene) this.use(scene);
    const follow = () => Object.assign(this.ground, { tick: playback.tick });
    follow();
    playback.listen(follow);
    show(this.time, [timeline(playback)]);
    show(this.layers, [new RunLayers(this.picture, playback).switches]);
    show(this.ofRun, [playback.names.length > 0 && inspector(playback)]);
    // While a place is being chosen, the view holds still.
    if (this.isNew && !this.pointer.tool) this.frame(playback);
    this.isNew = false;
    return playback;
  }

  /** Outlines the settings that are places. */
  mark(places: [name: string, numbers: number[]][]): void {
    const marks = places.map(([name, numbers]) =>
      aroundCells([numbers.slice(0, 3), numbers.slice(-3)] as Vec3[], "#7dffb0", name),
    );
    // Without a graphics card, a needless frame holds the answer up.
    if (JSON.stringify(marks) === JSON.stringify(this.places)) return;
    this.places = marks;
    this.drawMarks();
  }

  paint(odds?: Odds): void {
    this.spots = odds?.spots ?? [];
    const means = this.spots.map((spot) => spot.mean);
    const key: Child[] = [`Mean ${odds?.measure} `, ramp(Math.min(...means), Math.max(...means))];
    show(this.key, means.length > 0 ? [...key, " Click a place for a typical run there."] : []);
    this.drawMarks();
  }

  /** Puts the keyboard on the world. */
  focus(): void {
    (this.map.element.hidden ? this.picture : this.map).canvas.focus();
  }

  private use(scene: SceneData): void {
    this.scene = scene;
    this.ground.show(scene);
    this.map.show(scene, this.picture.cut);
  }

  private frame(playback: Playback): void {
    const [low, high] = playback.data.area.focus;
    this.picture.camera.aim(sights(playback));
    this.ground.height = low[1];
    this.map.goTo(low.map((end, axis) => (end + high[axis]) / 2) as Vec3);
    this.showMap(false);
    this.ground.whenLoaded = () => {
      const y = firstCut(playback, (place) => this.ground.isCovered(place));
      if (this.scene && Number.isFinite(y)) this.cut.set(...this.scene.heights, y);
    };
  }

  private goTo([x, y, z]: Vec3, reach: number): void {
    const corners = [-1, 1].flatMap((east) => [-1, 1].map((south) => [east, south]));
    this.picture.camera.aim(corners.map(([east, south]) => [x + east * reach, y, z + south * reach]));
    this.ground.height = y;
  }

  private showMap(isShown: boolean): void {
    if (isShown && !this.picture.element.hidden) this.map.goTo(this.picture.camera.controls.target.toArray());
    [this.map.element.hidden, this.picture.element.hidden] = [!isShown, isShown];
    setText(this.toggle, isShown ? "Scene" : "Map");
    setText(this.under, isShown && this.spots.length === 0 ? "Click a place to see it in 3D." : "");
  }

  private onClick({ feet }: Hit, surface: Surface): void {
    const covers = ({ a, b }: Mark) =>
      [0, 2].every((axis) => Math.abs(2 * feet[axis] - a[axis] - b[axis]) <= (b[axis] - a[axis]) * 1.1);
    const spot = this.spots[plates(this.spots).findIndex(covers)];
    if (spot) {
      this.visit(spot);
    } else if (surface === this.map) {
      this.goTo(feet, SURROUNDINGS);
      this.showMap(false);
      this.focus();
    }
  }

  private drawMarks(): void {
    const marks = [...plates(this.spots), ...this.places, ...this.pointer.marks];
    this.sceneMarks.show(marks);
    this.map.mark(marks);
  }

  private describe(hit: Hit | null): void {
    this.drawMarks();
    clearTimeout(this.timer);
    if (!hit) return;
    const look = async ([x, y, z]: Vec3): Promise<CellData> =>
      (await call(`cell?scene=${this.scene?.id}&x=${x}&y=${y}&z=${z}`)).json();
    const timer = window.setTimeout(async () => {
      const text = await Promise.all([look(hit.block), look(hit.front)]).then(
        ([{ block, biome }, { light }]) => {
          const lit = light && `sky light ${light[0]}, block light ${light[1]}`;
          return [hit.block.join(", "), block, lit, biome]
            .filter(Boolean)
            .join(" · ")
            .replaceAll("minecraft:", "");
        },
        messageOf,
      );
      if (timer === this.timer) setText(this.under, text);
    }, LINGER);
    this.timer = timer;
  }
}
