// The height above which the picture is cut away.

import type { Vec3 } from "../data";
import { html, setText } from "../dom";
import type { Playback } from "../run/playback";
import type { Picture } from "./picture";
import { isWithin, sample } from "./places";

/** What is spread over more layers than this is better seen through the blocks than by a cut. */
const FEW_LAYERS = 20;

export class Cut {
  readonly element: HTMLElement;
  private readonly slider = html("input", { type: "range", "aria-label": "Cut-away height" });
  private readonly text = html("output");

  constructor(
    private readonly picture: Picture,
    private readonly changed = () => {},
  ) {
    this.element = html("label", { class: "cut" }, this.text, this.slider);
    this.slider.addEventListener("input", () => this.apply());
  }

  /** At `highest` or above, nothing is cut away. */
  set(lowest: number, highest: number, y: number): void {
    Object.assign(this.slider, { min: lowest - 1, max: highest });
    this.slider.value = String(Math.min(y, highest));
    this.apply();
  }

  private apply(): void {
    const { slider, picture } = this;
    const isWhole = slider.value === slider.max;
    picture.cut = isWhole ? Number.POSITIVE_INFINITY : slider.valueAsNumber;
    slider.ariaValueText = isWhole ? "Cut away: nothing" : `Cut away above y ${picture.cut}`;
    setText(this.text, slider.ariaValueText);
    picture.refresh();
    this.changed();
  }
}

/** If most of what happens in the focus is under one roof, the height that leaves that open. */
export function firstCut({ runs: [run], data }: Playback, isCovered: (place: Vec3) => boolean): number {
  const tables = [...run.entities.map(({ body }) => body), ...run.events.map(({ table }) => table)];
  const places = sample(tables).filter((place) => isWithin(place, data.area.focus, 2));
  const heights = places.filter(isCovered).map(([, y]) => Math.floor(y));
  heights.sort((a, b) => a - b);
  const [low, high] = [0.2, 0.8].map((share) => heights[Math.floor(heights.length * share)]);
  return heights.length > places.length / 2 && high - low < FEW_LAYERS ? high : Number.POSITIVE_INFINITY;
}
