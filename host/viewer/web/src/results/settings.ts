// How a measure's mean depends on the varied settings.

import { areaY, cell, dot, gridX, gridY, line, pointer, ruleY, tip } from "@observablehq/plot";
import { chart, tipFor } from "../chart";
import { HEAT, seriesColour } from "../colours";
import type { Axis, Group, ResultsData } from "../data";
import { button, type Child, card, html, legend, ramp, scroller, table } from "../dom";
import { brief, shortened } from "../format";
import { type Choice, describe, isNumeric, meanText, value } from "./choice";

const PARTIAL =
  "A cross marks a mean that is not whole: runs that were cut off count at the tick limit, and others that lack the measure are left out. ";
const RANKED = 5;
/** In pixels, between the series in one row. */
const SERIES_GAP = 10;
const MOST_NAMED_VALUES = 100;

function point(choice: Choice, file: ResultsData, group: Group) {
  const summary = choice.summary(file, group);
  const lacking = group.runs - (summary?.n ?? 0);
  const notes = [
    group.isStranded && "no place to stand",
    lacking > 0 && `${lacking} of ${group.runs} runs lack it`,
  ];
  const title = [describe(file, group), `${choice.measure}: ${meanText(summary)}`, ...notes].filter(Boolean);
  return {
    group,
    // No group may gain by losing its slow runs.
    lostShare: choice.isTime ? lacking / group.runs : 0,
    isPartial: summary !== null && lacking > 0,
    mean: summary?.mean,
    low: summary?.ci95?.[0],
    high: summary?.ci95?.[1],
    title: title.join("\n"),
  };
}

export function settingsChart(choice: Choice, changed: () => void): Child[] {
  const { across, down } = choice;
  if (!across) return [];
  return down ? heatMap(choice, across, down, changed) : trend(choice, across);
}

/** Every so many of an axis's values, so that their labels have room. */
function spaced({ values }: Axis, pixels: number, room: number): string[] {
  return values.filter((_, place) => place % Math.ceil((values.length * room) / pixels) === 0);
}

function heatMap(choice: Choice, across: Axis, down: Axis, changed: () => void): Child[] {
  const { file } = choice;
  const cells = choice.slice(file, [across, down]).map((group) => ({
    ...point(choice, file, group),
    x: value(file, group, across.key),
    y: value(file, group, down.key),
  }));
  const isSound = ({ group, mean }: (typeof cells)[number]) => mean !== undefined && !group.isStranded;
  const partial = cells.filter((it) => isSound(it) && it.isPartial);
  const means = cells.filter(isSound).map(({ mean }) => mean ?? 0);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const [place, chosen] = [{ x: "x", y: "y" }, choice.group];
  const { element } = chart(`Heat map of ${choice.measure} over ${across.key} and ${down.key}`, (width) => {
    const inner = Math.min(width - 76, 620);
    const height = Math.min(Math.max((inner * down.values.length) / across.values.length, 160), 520);
    const inset = inner / across.values.length > 10 ? 0.5 : -0.25;
    const tickFormat = (text: string) => shortened(text, 9);
    const scale = { type: "band", padding: 0, round: false, tickFormat } as const;
    return {
      width: inner + 76,
      height: height + 50,
      marginLeft: 66,
      marginTop: 12,
      marginRight: 10,
      x: { ...scale, label: across.key, domain: across.values, ticks: spaced(across, inner, 50) },
      y: { ...scale, label: down.key, domain: down.values, ticks: spaced(down, height, 28) },
      color: { type: "linear", domain: [least, most], range: HEAT, interpolate: "rgb" },
      marks: [
        cell(
          cells.filter((it) => !isSound(it)),
          { ...place, fill: "#2c3342", inset },
        ),
        cell(cells.filter(isSound), { ...place, fill: "mean", inset }),
        dot(partial, {
          ...place,
          symbol: "times",
          r: Math.min(inner / across.values.length / 4, 5),
          stroke: "#fff",
        }),
        cell(
          cells.filter(({ group }) => group === chosen),
          { ...place, stroke: "#fff", strokeWidth: 2.5 },
        ),
        tip(
          cells,
          pointer({ ...place, ...tipFor(width), title: "title", maxRadius: Math.max(inner, height) }),
        ),
      ],
    };
  });
  element.addEventListener("click", () => {
    const pointed = (element.firstElementChild as { value?: (typeof cells)[number] } | null)?.value;
    if (!pointed) return;
    choice.choose(pointed.group);
    changed();
  });
  const grey = !cells.every(isSound) && " Grey has no value, or no place to stand.";
  const key = html(
    "p",
    { class: "hint" },
    means.length > 0 && ramp(least, most),
    " Click a cell to choose it.",
    grey,
    partial.length > 0 && ` ${PARTIAL}`,
  );
  return [element, key];
}

function trend(choice: Choice, across: Axis): Child[] {
  const other = choice.shortAxis(across);
  const files = choice.files.filter((file) => file.axes.some(({ key }) => key === across.key));
  const points = files.flatMap((file) =>
    choice.slice(file, [across, other]).map((group) => ({
      ...point(choice, file, group),
      setting: value(file, group, across.key),
      series: choice.nameOf(file, group, other),
    })),
  );
  type Point = (typeof points)[number];
  const names = [...new Set(points.map(({ series }) => series))];
  const colour = ({ series }: Point) => seriesColour(names.indexOf(series));
  const label = `Mean ${choice.measure} by ${across.key}`;
  const isLine = files.every((file) => file.axes.some((axis) => axis.key === across.key && isNumeric(axis)));
  const { element } = chart(label, (width) => {
    const ring = { fill: (it: Point) => (it.group.isStranded ? "#171b24" : colour(it)), stroke: colour };
    const dots = { ...ring, r: points.length > 200 ? 1 : 3.5, title: "title", tip: tipFor(width) };
    const crosses = { filter: "isPartial", symbol: "times", r: 4, stroke: "#fff" } as const;
    if (isLine) {
      const x = ({ setting }: Point) => Number(setting);
      const along = { x, z: "series", sort: x };
      return {
        height: 320,
        x: { label: across.key, tickSpacing: 70 },
        y: { label: choice.measure, nice: true },
        marks: [
          gridY(),
          areaY(points, { ...along, y1: "low", y2: "high", fill: colour, fillOpacity: 0.2 }),
          line(points, { ...along, y: "mean", stroke: colour }),
          dot(points, { ...dots, x, y: "mean" }),
          dot(points, { ...crosses, x, y: "mean" }),
        ],
      };
    }
    const domain = across.values.slice(0, MOST_NAMED_VALUES);
    const letters = Math.min(Math.max(...domain.map((text) => text.length)), Math.floor(width / 18));
    return {
      height: 70 + (24 + SERIES_GAP * names.length) * domain.length,
      marginLeft: 20 + 7 * letters,
      x: { label: choice.measure, nice: true, tickSpacing: 70 },
      y: { label: null, type: "point", domain, tickFormat: (text: string) => shortened(text, letters) },
      marks: [
        gridX({ tickSpacing: 70 }),
        ...names.flatMap((name, place) => {
          const own = points.filter(({ series }) => series === name);
          const row = { y: "setting", dy: (place - (names.length - 1) / 2) * SERIES_GAP };
          return [
            ruleY(own, { ...row, x1: "low", x2: "high", stroke: colour, strokeWidth: 2 }),
            dot(own, { ...dots, ...row, x: "mean" }),
            dot(own, { ...crosses, ...row, x: "mean" }),
          ];
        }),
      ],
    };
  });
  const hints = [
    points.some(({ low }) => low !== undefined) && "Means, with their 95% intervals. ",
    points.some(({ group }) => group.isStranded) && "A hollow dot has no place to stand. ",
    points.some(({ isPartial }) => isPartial) && PARTIAL,
    !isLine && across.values.length > MOST_NAMED_VALUES && `The first ${MOST_NAMED_VALUES} values are shown.`,
  ];
  const key = names.length > 1 && legend(names.map((name, place) => [name, seriesColour(place)]));
  return [key, element, html("p", { class: "hint" }, ...hints)];
}

/** The groups with the lowest and the highest means, where there are too many to compare. */
export function ranking(choice: Choice, changed: () => void): Child {
  const { file } = choice;
  const points = file.groups.map((group) => point(choice, file, group));
  const ranked = points.filter(
    ({ group, mean }) => (choice.isTime || mean !== undefined) && !group.isStranded,
  );
  if (ranked.length <= 2 * RANKED) return null;
  ranked.sort((a, b) => a.lostShare - b.lostShare || (a.mean ?? 0) - (b.mean ?? 0));
  const row = ({ group, low, high }: (typeof points)[number], place: number) => {
    const visit = () => {
      choice.choose(group);
      changed();
    };
    const name = button(describe(file, group), visit, { class: "link", id: `rank-${place}` });
    const interval = low === undefined ? "–" : `${brief(low)} to ${brief(high)}`;
    const summary = choice.summary(file, group);
    return [name, meanText(summary), interval, `${summary?.n ?? 0} of ${group.runs}`];
  };
  const rows = [...ranked.slice(0, RANKED), ...ranked.slice(-RANKED)].map(row);
  rows.splice(RANKED, 0, [`… ${ranked.length - 2 * RANKED} more`]);
  return card("Lowest and highest", scroller("Ranking", table(["", "mean", "95% interval", "runs"], rows)));
}
