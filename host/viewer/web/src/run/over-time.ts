// One value over the whole run: a field of the chosen entity, or of events such as a census.

import { gridY, line, ruleX } from "@observablehq/plot";
import { chart } from "../chart";
import { SIDES } from "../colours";
import { card, html, labelled, menu, show } from "../dom";
import { brief } from "../format";
import type { Run } from "./model";
import type { Playback } from "./playback";
import type { Table } from "./table";

/** A line keeps its least and greatest value in each of so many stretches of time. */
const STRETCHES = 500;
const MARGINS = { marginLeft: 56, marginRight: 20 };

interface Series {
  table: Table;
  field: string;
  lastTick: number;
}

export function overTime(playback: Playback): HTMLElement {
  const { first, last, divergence } = playback;
  let [drawn, name] = ["", divergence ? `${divergence.field} of ${divergence.entity}` : ""];
  let sides: Map<string, Series>[] = [];
  const { element, redraw } = chart("A value over time", () => ({
    ...MARGINS,
    height: 220,
    x: { label: "tick", domain: [first, last], tickFormat: "d", tickSpacing: 90 },
    y: {
      label: name,
      nice: true,
      tickFormat: (number: number) => (Math.abs(number) < 1e6 ? brief(number, 6) : number.toExponential(1)),
    },
    marks: [
      gridY(),
      ruleX(divergence ? [divergence.tick] : [], { strokeDasharray: "4 3" }),
      ...sides.map((series, side) => line(outline(series.get(name)), { stroke: SIDES[side] })),
    ],
  }));
  const now = html("i");
  const controls = html("div");
  playback.onTick(() => {
    const { marginLeft, marginRight } = MARGINS;
    const part = (playback.tick - first) / (last - first || 1);
    now.style.left = `calc(${marginLeft}px + (100% - ${marginLeft + marginRight}px) * ${part})`;
    if (drawn === playback.chosen) return;
    const field = name.replace(` of ${drawn || playback.chosen}`, "");
    drawn = playback.chosen;
    sides = playback.runs.map((run) => seriesOf(run, drawn));
    const names = [...new Set(sides.flatMap((series) => [...series.keys()]))];
    const lively = [`y of ${drawn}`, ...names].find((it) => sides.some((series) => varies(series.get(it))));
    name = [`${field} of ${drawn}`, name, lively].find((it) => it && names.includes(it)) ?? names[0] ?? "";
    const chooser = menu("Value", names, names.indexOf(name), (place) => {
      name = names[place];
      redraw();
    });
    show(controls, [labelled("Show", chooser)]);
    redraw();
  });
  return card("Over time", controls, html("div", { class: "timed" }, element, now));
}

/** Events of an entity or of a place are of many things, and make no line. */
function seriesOf(run: Run, chosen: string): Map<string, Series> {
  const entity = run.named.get(chosen);
  const own = entity
    ? [entity.body, ...entity.states].map((table) => ({ table, kind: chosen, end: entity.end }))
    : [];
  const events = run.events.filter(
    ({ kind, table }) => kind !== "draw" && !table.hasNumbers("") && !table.hasNumbers("x"),
  );
  return new Map(
    [...own, ...events.map((it) => ({ ...it, end: Infinity }))].flatMap(({ table, kind, end }) =>
      table.fields
        .filter((field) => table.hasNumbers(field))
        .map((field) => [
          `${field} of ${kind}`,
          { table, field, lastTick: Math.min(end - 1, run.data.lastTick) },
        ]),
    ),
  );
}

/** Huge numbers are the states of random streams, and tell nothing. */
function varies(series?: Series): boolean {
  return (
    series?.table
      .numbers(series.field)
      .some((number, _, all) => Math.abs(number - all[0]) > 0 && Math.abs(number) < 1e9) ?? false
  );
}

/** The points of a line, with its peaks kept however long the run. */
function outline(series?: Series): [number, number][] {
  if (!series) return [];
  const { table, field, lastTick } = series;
  const [numbers, points] = [table.numbers(field), [] as [number, number][]];
  const length = Math.ceil(numbers.length / STRETCHES);
  for (let start = 0; start < numbers.length; start += length) {
    let [least, most] = [start, start];
    for (let row = start; row < Math.min(start + length, numbers.length); row++) {
      if (numbers[row] < numbers[least]) least = row;
      if (numbers[row] > numbers[most]) most = row;
    }
    // A body is recorded only when it changes, so its value held until just before.
    if (length === 1 && start > 0) points.push([table.ticks[start] - 1, numbers[start - 1]]);
    for (const row of [least, most].sort((a, b) => a - b)) points.push([table.ticks[row], numbers[row]]);
  }
  return [...points, [lastTick, numbers[numbers.length - 1]]];
}
