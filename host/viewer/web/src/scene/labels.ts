// Text over the scene.

import { type PerspectiveCamera, Vector3 } from "three";
import type { Vec3 } from "../data";
import { html, setText } from "../dom";
import { shortened } from "../format";
import type { Label } from "./sketch";

const MOST_SHOWN = 40;
const LETTER_WIDTH = 7;
const LINE_HEIGHT = 19;
/** By rank, the heights in lines above its place at which a label may stand. */
const LIFTS = [[0, 1, 2], [0, 1, 2, 3], [-1.6, -2.6], [0]];

export class Labels {
  readonly element = html("div", { class: "labels", "aria-hidden": "true" });
  private readonly spans = Array.from({ length: MOST_SHOWN }, () => html("span", { hidden: true }));

  constructor(private readonly lens: PerspectiveCamera) {
    this.element.append(...this.spans.toReversed());
  }

  /** Where a place in the world is on screen, if it is. */
  project(position: Vec3, width: number, height: number): [x: number, y: number] | null {
    const { x, y, z } = new Vector3(...position).project(this.lens);
    return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1
      ? [((x + 1) * width) / 2, ((1 - y) * height) / 2]
      : null;
  }

  /** A label that would overlap another moves if its rank may, and else is left out. */
  draw(labels: Label[], width: number, height: number): void {
    const shown: { x: number; y: number; half: number; text: string }[] = [];
    for (const { text, position, colour, rank } of labels.sort((a, b) => a.rank - b.rank)) {
      const [place, span] = [this.project(position, width, height), this.spans[shown.length]];
      if (!place || !span) continue;
      const words = shortened(text, 44);
      const half = (words.length * LETTER_WIDTH) / 2 + 5;
      const x = Math.min(Math.max(place[0], half), width - half);
      const isFree = (y: number) =>
        shown.every((it) => Math.abs(it.x - x) >= it.half + half || Math.abs(it.y - y) > LINE_HEIGHT - 1);
      const lifts = shown.some((it) => it.text === text) ? LIFTS[rank].slice(0, 1) : LIFTS[rank];
      const y = lifts.map((lines) => place[1] - lines * LINE_HEIGHT).find(isFree);
      if (y === undefined) continue;
      shown.push({ x, y, half, text });
      setText(span, words);
      Object.assign(span, { hidden: false, className: rank > 2 ? "minor" : "" });
      span.style.setProperty("--lift", `${y < place[1] ? place[1] - y + 5 : 0}px`);
      span.style.setProperty("--shift", `${place[0] - x}px`);
      Object.assign(span.style, {
        color: colour,
        transform: `translate(${x}px, ${y}px) translate(-50%, -130%)`,
      });
    }
    for (const span of this.spans.slice(shown.length)) span.hidden = true;
  }
}
