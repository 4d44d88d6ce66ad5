// The world's blocks around the camera, loaded in tiles as it moves.

import { Group, Raycaster, Vector2 } from "three";
import type { Vec3 } from "../data";
import { Grid } from "../scene/grid";
import { PIECE } from "../scene/mesher";
import type { Part, Picture } from "../scene/picture";
import { frameDeadline, Terrain } from "../scene/terrain";
import type { Hit } from "./pointer";
import { call, messageOf, type SceneData, type TileData } from "./server";

/** In tiles from the one that the camera looks at. */
const RADIUS = { least: 2, most: 5 };
/** Blocks are loaded to about this far below the height of interest, and further only where the sky sees them. */
const DEPTH = 40;
const MOST_AT_ONCE = 3;
/** The picture is drawn when so many tiles have come. */
const BATCHES = [1, 9, 25, 49];

interface Tile {
  x: number;
  z: number;
  /** What it was last asked for with. */
  query: string;
  text?: string;
  terrain?: Terrain;
}

export class Ground implements Part {
  readonly object = new Group();
  tick = 0;
  /** The y around which things happen. */
  height = 0;
  /** Called once, when all tiles around the camera have come. */
  whenLoaded?: () => void;
  private scene?: SceneData;
  private readonly tiles = new Map<string, Tile>();
  private wanted: Tile[] = [];
  private loading = 0;
  private arrivals = 0;

  constructor(
    private readonly picture: Picture,
    private readonly failed: (message: string) => void,
  ) {
    picture.add(this);
  }

  show(scene: SceneData): void {
    if (scene.ground !== this.scene?.ground) for (const key of this.tiles.keys()) this.drop(key);
    if (scene.id !== this.scene?.id) this.wanted = [];
    this.scene = scene;
    this.picture.refresh();
  }

  update(): boolean {
    this.wanted = this.around();
    this.loadMore();
    const deadline = frameDeadline();
    const isMeshed = this.wanted.every(
      ({ terrain }) => terrain?.update(this.tick, this.picture.cut, deadline) ?? true,
    );
    if (!isMeshed) this.picture.refresh();
    return isMeshed && this.loading === 0;
  }

  /** The block at a point of the canvas. */
  hit(x: number, y: number): Hit | null {
    const { canvas, camera } = this.picture;
    const ray = new Raycaster();
    const onScreen = new Vector2((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight);
    ray.setFromCamera(onScreen, camera.lens);
    const [{ point, face, object } = {}] = ray.intersectObject(this.object);
    if (!point || !face || !(object?.parent instanceof Terrain)) return null;
    const block = point.clone().addScaledVector(face.normal, -0.001).floor();
    const { isPassable } = object.parent.grid.lookAt(block.toArray());
    const front = isPassable ? block : block.clone().add(face.normal.clone().round());
    const isOnTop = face.normal.y > 0.5 && !isPassable;
    const feet: Vec3 = isOnTop
      ? [block.x + 0.5, Math.round(point.y * 1e4) / 1e4, block.z + 0.5]
      : [front.x + 0.5, front.y, front.z + 0.5];
    return { block: block.toArray(), front: front.toArray(), feet };
  }

  isCovered(place: Vec3): boolean {
    const [x, , z] = place.map((number) => Math.floor(number / PIECE));
    return this.tiles.get(`${x} ${z}`)?.terrain?.grid.isCovered(place) ?? false;
  }

  /** The tiles to show, nearest first. Those that have been left behind are dropped. */
  private around(): Tile[] {
    if (!this.scene) return [];
    const { controls, lens } = this.picture.camera;
    const halfWidth =
      controls.getDistance() * Math.tan((lens.fov * Math.PI) / 360) * Math.max(lens.aspect, 1);
    const radius = Math.min(Math.max(Math.ceil(halfWidth / PIECE) + 1, RADIUS.least), RADIUS.most);
    const [middleX, middleZ] = [controls.target.x, controls.target.z].map((it) => Math.floor(it / PIECE));
    const distance = ({ x, z }: Tile) => Math.hypot(x - middleX, z - middleZ);
    for (let x = middleX - radius; x <= middleX + radius; x++) {
      for (let z = middleZ - radius; z <= middleZ + radius; z++) {
        const tile = { x, z, query: "" };
        if (distance(tile) < radius + 0.5 && !this.tiles.has(`${x} ${z}`)) this.tiles.set(`${x} ${z}`, tile);
      }
    }
    for (const [key, tile] of this.tiles) if (distance(tile) > radius + 2) this.drop(key);
    return [...this.tiles.values()].sort((a, b) => distance(a) - distance(b));
  }

  private loadMore(): void {
    const lowest = Math.floor((Math.min(this.picture.cut, this.height) - DEPTH) / PIECE) * PIECE;
    const query = `scene=${this.scene?.id}&y=${lowest}`;
    for (const tile of this.wanted.filter((it) => it.query !== query).slice(0, MOST_AT_ONCE - this.loading))
      this.load(tile, query);
    if (this.loading > 0 || this.wanted.length === 0) return;
    const { whenLoaded } = this;
    [this.whenLoaded, this.arrivals] = [undefined, 0];
    whenLoaded?.();
  }

  private async load(tile: Tile, query: string): Promise<void> {
    tile.query = query;
    this.loading++;
    try {
      const text = await (await call(`tile?${query}&x=${tile.x}&z=${tile.z}`)).text();
      const isWanted = tile.query === query && this.tiles.get(`${tile.x} ${tile.z}`) === tile;
      if (!isWanted || text === tile.text) return;
      const data: TileData | null = JSON.parse(text);
      tile.terrain?.dispose();
      tile.terrain = data ? new Terrain(new Grid(data.cells, data.blocks), 1) : undefined;
      tile.text = text;
      tile.terrain?.update(this.tick, this.picture.cut, Number.POSITIVE_INFINITY);
      if (tile.terrain) this.object.add(tile.terrain);
    } catch (error) {
      this.failed(messageOf(error));
    } finally {
      this.loading--;
      this.arrivals++;
      this.loadMore();
      // A frame for each tile would hold up the rest, so they are drawn in ever larger batches.
      if (this.loading === 0 || BATCHES.includes(this.arrivals)) this.picture.refresh();
    }
  }

  private drop(key: string): void {
    this.tiles.get(key)?.terrain?.dispose();
    this.tiles.delete(key);
  }
}
