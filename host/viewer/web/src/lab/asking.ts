// Chooses between one run, the odds over many, and a search.

import { button, html, labelled, menu, show } from "../dom";
import { type FieldContext, fill, textField } from "./fields";
import type { Command, FormData } from "./server";
import { withSettings } from "./state";

const COMMANDS: [Command, string][] = [
  ["run", "One run"],
  ["sweep", "Odds"],
  ["search", "Find the best"],
];
/** A sweep over places has about so many along its longer side. */
const PLACES = 12;
const SEEDS_OF_A_GRID = "0..100";

export class Asking {
  readonly element: HTMLElement;
  private readonly buttons: HTMLButtonElement[];
  private readonly seed: HTMLInputElement;
  private readonly seeds: HTMLInputElement;
  private readonly vary: HTMLInputElement;
  private readonly measure = html("div");
  private readonly ofOne: HTMLElement;
  private readonly ofMany: HTMLElement;

  constructor(private readonly context: FieldContext) {
    const { store } = context;
    this.buttons = COMMANDS.map(([command, name]) => button(name, () => store.change({ command, seed: "" })));
    this.seed = textField("Run's seed", (seed) => store.change({ seed }));
    this.seeds = textField("Seeds", (seeds) => store.change({ seeds }));
    this.vary = textField("Vary", (text) => this.varying(text.split(/\s+/).filter(Boolean)));
    [this.seed.placeholder, this.seeds.placeholder, this.vary.placeholder] = [
      "0",
      "A..B",
      "KEY=1,2 KEY=0..9",
    ];
    const after = (seed: string) => String(BigInt(/^\d+$/.test(seed) ? seed : 0) + 1n);
    const another = button("Another", () => store.change({ seed: after(store.state.seed) }));
    this.ofOne = html("div", { class: "buttons" }, labelled("Run's seed", this.seed), another);
    const fields = [labelled("Seeds", this.seeds), labelled("Vary", this.vary), this.measure];
    this.ofMany = html("div", { class: "column" }, ...fields);
    const byPlace = button("Odds by place", () => {
      context.take({ name: "The places to try", place: "box", use: (box) => this.sweepPlaces(box) });
    });
    const choice = html("div", { class: "buttons" }, ...this.buttons, byPlace);
    this.element = html("div", { class: "column" }, choice, this.ofOne, this.ofMany);
  }

  show({ command, measures, canSearch }: FormData): void {
    const { store } = this.context;
    this.buttons.forEach((it, place) => {
      it.ariaPressed = String(COMMANDS[place][0] === command);
    });
    this.buttons[2].hidden = !canSearch;
    [this.ofOne.hidden, this.ofMany.hidden] = [command !== "run", command === "run"];
    fill(this.seed, store.state.seed);
    fill(this.seeds, store.state.seeds);
    fill(this.vary, store.state.vary.join(" "));
    const [names, chosen] = [["the usual", ...measures], measures.indexOf(store.state.measure) + 1];
    const choose = (place: number) => store.change({ measure: measures[place - 1] ?? "" });
    show(this.measure, [labelled("Measure", menu("Measure", names, chosen, choose))]);
  }

  private varying(vary: string[]): void {
    const { store } = this.context;
    const needsSeeds = vary.length > 0 && !store.state.seeds && this.buttons[2].ariaPressed !== "true";
    store.change({ vary, ...(needsSeeds && { seeds: SEEDS_OF_A_GRID }) });
  }

  private sweepPlaces([x, , z, toX, , toZ]: number[]): void {
    const { store } = this.context;
    const step = Math.ceil((Math.max(toX - x, toZ - z) + 1) / PLACES);
    const along = (from: number, to: number) => `${from + 0.5}..=${to + 0.5}:${step}`;
    const vary = [`player.pos.x=${along(x, toX)}`, `player.pos.z=${along(z, toZ)}`];
    const set = withSettings(store.state.set, ["player.pos.x=", "player.pos.z="]);
    store.change({ command: "sweep", vary, set, seed: "", seeds: store.state.seeds || SEEDS_OF_A_GRID });
  }
}
