// The blocks of each run, with the controls that choose among them and cut them away.

import { Group } from "three";
import { SIDE_NAMES } from "../colours";
import type { Vec3 } from "../data";
import { type Child, html, labelled, menu, setText } from "../dom";
import type { Playback } from "../run/playback";
import { Grid } from "./grid";
import { sample } from "./places";
import { Terrain } from "./terrain";

/** What is spread over more layers than this is better seen through the blocks than by a cut. */
const FEW_LAYERS = 20;

export class Blocks extends Group {
  readonly controls: Child[];
  private readonly terrains: Terrain[];
  private side = 0;
  private readonly cut: HTMLInputElement;
  private readonly cutText = html("output");

  constructor(
    private readonly playback: Playback,
    changed: () => void,
  ) {
    super();
    const { area, runs } = playback.data;
    const areAlike = !playback.isPair || JSON.stringify(runs[0].blocks) === JSON.stringify(runs[1].blocks);
    this.terrains = runs.slice(0, areAlike ? 1 : 2).map((run) => new Terrain(new Grid(area, run.blocks)));
    this.add(...this.terrains);
    const { grid } = this.terrains[0];
    const value = firstCut(playback, grid);
    this.cut = html("input", {
      type: "range",
      min: 0,
      max: grid.size[1],
      value,
      "aria-label": "Cut-away height",
    });
    this.cut.addEventListener("input", changed);
    const chooser = menu("Blocks of", SIDE_NAMES, 0, (side) => {
      this.side = side;
      changed();
    });
    this.controls = [
      html("label", { class: "cut" }, this.cutText, this.cut),
      !areAlike && labelled("Blocks of", chooser),
    ];
  }

  /** False while there is more to mesh. */
  update(): boolean {
    const [layers, { min }] = [this.cut.valueAsNumber, this.playback.data.area.cells];
    const text =
      this.cut.value === this.cut.max ? "Cut away: nothing" : `Cut away above y ${min[1] + layers - 1}`;
    setText(this.cutText, text);
    this.cut.ariaValueText = text;
    this.terrains.forEach((terrain, side) => {
      terrain.visible = side === this.side;
    });
    return this.terrains[this.side].update(this.playback.tick, layers);
  }
}

/** If most of what happens is under one roof, the number of layers that leaves that open. */
function firstCut({ runs: [run], data: { area } }: Playback, grid: Grid): number {
  const tables = [...run.entities.map(({ body }) => body), ...run.events.map(({ table }) => table)];
  const places = sample(tables).map((place) => place.map((it, axis) => it - area.cells.min[axis]) as Vec3);
  const heights = places.filter((place) => grid.isCovered(place)).map(([, y]) => Math.floor(y));
  heights.sort((a, b) => a - b);
  const [low, high] = [0.2, 0.8].map((share) => heights[Math.floor(heights.length * share)]);
  return heights.length > places.length / 2 && high - low < FEW_LAYERS ? high + 1 : grid.size[1];
}
