// The chosen entity's values at this tick, and one of them over the whole run.

import { gridY, line, ruleX } from "@observablehq/plot";
import { chart } from "../chart";
import { SIDE_NAMES, SIDES } from "../colours";
import { card, html, labelled, menu, scroller, show, table } from "../dom";
import type { Entity } from "./model";
import type { Playback } from "./playback";

const MOST_CHOICES = 500;
/** A line keeps its least and greatest value in each of so many stretches of time. */
const STRETCHES = 500;

export function inspector(playback: Playback): HTMLElement {
  const names = playback.names.slice(0, MOST_CHOICES);
  const chooser = menu("Entity", names, 0, (place) => playback.choose(names[place]));
  const values = html("div", { class: "values" });
  playback.onTick(() => {
    const { chosen, tick, runs } = playback;
    if (!names.includes(chosen)) chooser.add(html("option", {}, names[names.push(chosen) - 1]));
    chooser.selectedIndex = names.indexOf(chosen);
    const sides = runs.map((run) =>
      tick > run.data.lastTick ? null : run.named.get(chosen)?.valuesAt(tick),
    );
    const fields = new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]));
    const rows = [...fields].map((field) => {
      const texts = sides.map((side) => String(side?.get(field) ?? "–"));
      return [field, ...texts.map((text) => (new Set(texts).size > 1 ? html("mark", {}, text) : text))];
    });
    const head = playback.isPair ? ["", ...SIDE_NAMES] : [];
    show(values, [
      rows.length > 0 ? table(head, rows) : html("p", { class: "hint" }, "Not there in this tick."),
    ]);
  });
  return html("section", { class: "inspector" }, labelled("Entity", chooser), scroller("Values", values));
}

export function fieldChart(playback: Playback): HTMLElement {
  let [drawn, field] = ["", playback.divergence?.field ?? "y"];
  const entities = () => playback.runs.map((run) => run.named.get(playback.chosen));
  const { element, redraw } = chart("A value over time", () => ({
    height: 220,
    x: { label: "tick", domain: [playback.first, playback.last], tickFormat: "d", tickSpacing: 90 },
    y: { label: field, nice: true },
    marks: [
      gridY(),
      ruleX(playback.divergence ? [playback.divergence.tick] : [], { strokeDasharray: "4 3" }),
      ...entities().map((entity, side) =>
        line(outline(entity, field, playback.runs[side].data.lastTick), { stroke: SIDES[side] }),
      ),
    ],
  }));
  const controls = html("div");
  playback.onTick(() => {
    if (drawn === playback.chosen) return;
    drawn = playback.chosen;
    const tables = entities().flatMap((entity) => (entity ? [entity.body, ...entity.states] : []));
    const fields = [...new Set(tables.flatMap((it) => it.fields.filter((name) => it.hasNumbers(name))))];
    if (!fields.includes(field)) field = "y";
    const chooser = menu("Field", fields, fields.indexOf(field), (place) => {
      field = fields[place];
      redraw();
    });
    show(controls, [labelled(drawn, chooser)]);
    redraw();
  });
  return card("Over time", controls, element);
}

/** The points of a field's line, with its peaks kept however long the run. */
function outline(entity: Entity | undefined, field: string, lastTick: number): [number, number][] {
  const source = entity && [entity.body, ...entity.states].find((it) => it.fields.includes(field));
  if (!source) return [];
  const [numbers, points] = [source.numbers(field), [] as [number, number][]];
  const length = Math.ceil(numbers.length / STRETCHES);
  for (let start = 0; start < numbers.length; start += length) {
    let [least, most] = [start, start];
    for (let row = start; row < Math.min(start + length, numbers.length); row++) {
      if (numbers[row] < numbers[least]) least = row;
      if (numbers[row] > numbers[most]) most = row;
    }
    // A body is recorded only when it changes, so its value held until just before.
    if (length === 1 && start > 0) points.push([source.ticks[start] - 1, numbers[start - 1]]);
    for (const row of [least, most].sort((a, b) => a - b)) points.push([source.ticks[row], numbers[row]]);
  }
  return [...points, [Math.min(entity.end - 1, lastTick), numbers[numbers.length - 1]]];
}
