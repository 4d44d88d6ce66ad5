// The blocks that a page holds of each run, with the controls that choose among them and cut them away.

import { Group } from "three";
import { SIDE_NAMES } from "../colours";
import { type Child, labelled, menu } from "../dom";
import type { Playback } from "../run/playback";
import { Cut, firstCut } from "./cut";
import { Grid } from "./grid";
import type { Part, Picture } from "./picture";
import { frameDeadline, Terrain } from "./terrain";

export class Blocks implements Part {
  readonly object = new Group();
  readonly controls: Child[];
  private readonly terrains: Terrain[];
  private side = 0;

  constructor(
    private readonly picture: Picture,
    private readonly playback: Playback,
  ) {
    const { area, runs } = playback.data;
    const blocks = runs.flatMap((run) => run.blocks ?? []);
    const areAlike = !playback.isPair || JSON.stringify(blocks[0]) === JSON.stringify(blocks[1]);
    this.terrains = blocks.slice(0, areAlike ? 1 : 2).map((it) => new Terrain(new Grid(area.cells, it)));
    this.object.add(...this.terrains);
    const cut = new Cut(picture);
    const first = firstCut(playback, (place) => this.terrains[0].grid.isCovered(place));
    cut.set(area.cells.min[1], area.cells.max[1], first);
    const chooser = menu("Blocks of", SIDE_NAMES, 0, (side) => {
      this.side = side;
      picture.refresh();
    });
    this.controls = [cut.element, !areAlike && labelled("Blocks of", chooser)];
    picture.add(this);
  }

  update(): boolean {
    this.terrains.forEach((terrain, side) => {
      terrain.visible = side === this.side;
    });
    const isMeshed = this.terrains[this.side].update(this.playback.tick, this.picture.cut, frameDeadline());
    if (!isMeshed) this.picture.refresh();
    return isMeshed;
  }
}
