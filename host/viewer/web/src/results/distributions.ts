// How a measure is spread over the seeds.

import { gridX, gridY, line, rectY, ruleX, ruleY } from "@observablehq/plot";
import { chart, tipFor } from "../chart";
import { type Child, card, html, labelled, legend, scroller, swatch, table } from "../dom";
import { brief, clock } from "../format";
import { type Choice, meanText, type Series } from "./choice";

/** In pixels. A narrower chart stands under its neighbour, and need not match its height. */
const NARROW = 490;

export function distributionCards(choice: Choice): Child[] {
  // A flag's mean says all.
  if (choice.file.flags.includes(choice.measure)) return [];
  const series = choice
    .compared()
    .flatMap((it) => (it.summary?.distribution ? { ...it, ...it.summary.distribution } : []));
  if (series.length === 0) {
    const hasSpread = choice.compared().some(({ summary }) => summary && summary.n > 1);
    const advice =
      "With so many groups, the page has no room for this distribution. Sweep the settings of interest alone.";
    return [hasSpread && card("Distribution", html("p", { class: "hint" }, advice))];
  }
  const [only, other] = new Set(series.flatMap(({ extremes }) => extremes.map(([value]) => value)));
  if (other === undefined)
    return [
      card("Distribution", html("p", {}, `Every run that has ${choice.measure} has ${brief(only, 9)}.`)),
    ];
  const ends = series.flatMap(({ start, width, counts }) => [start, start + width * counts.length]);
  const x = { label: choice.measure, domain: [Math.min(...ends), Math.max(...ends)], tickSpacing: 70 };
  const histograms = series.flatMap(({ name, colour, start, width, counts, summary }) => {
    const bins = counts.map((count, bin) => ({
      from: start + bin * width,
      to: start + (bin + 1) * width,
      count,
    }));
    const { element } = chart(`Histogram of ${choice.measure} for ${name}`, () => ({
      height: Math.max(290 / series.length, 130),
      x,
      y: { label: "runs", tickSpacing: 40, tickFormat: (runs: number) => (runs % 1 ? "" : String(runs)) },
      marks: [
        gridY({ tickSpacing: 40 }),
        rectY(bins, { x1: "from", x2: "to", y: "count", fill: colour, insetLeft: 0.5, insetRight: 0.5 }),
        ruleX([summary?.p50], { stroke: "#fff", strokeDasharray: "4 3" }),
        ruleY([0]),
      ],
    }));
    return [series.length > 1 && legend([[name, colour]]), element];
  });
  const points = series.flatMap(({ name, colour, percentiles }) =>
    percentiles.map((value, percent) => ({ name, colour, value, percent })),
  );
  const tip = ({ name, value, percent }: (typeof points)[number]) =>
    `${name}\n${percent}% by ${timed(choice, value)}`;
  const odds = chart(`The odds of ${choice.measure} up to each value`, (width) => ({
    height: width < NARROW ? 290 : Math.max(290, 150 * series.length),
    x,
    y: { label: "% of runs", domain: [0, 100] },
    marks: [
      gridX({ tickSpacing: 70 }),
      gridY(),
      line(points, {
        x: "value",
        y: "percent",
        z: "name",
        stroke: "colour",
        strokeWidth: 2,
        title: tip,
        tip: tipFor(width),
      }),
    ],
  }));
  const key = series.length > 1 && legend(series.map(({ name, colour }) => [name, colour]));
  const place = () => series.length === 1 && choice.variedAxes.length > 0 && html("p", {}, series[0].name);
  return [
    card(
      "Distribution",
      place(),
      ...histograms,
      html("p", { class: "hint" }, "The dashed line is the median."),
    ),
    card("Odds of this value or less", place(), ...oddsField(choice, series), key, odds.element),
  ];
}

/** The odds up to a typed value, to the whole percent that the page has. */
function oddsField(choice: Choice, series: (Series & { percentiles: number[] })[]): Child[] {
  const input = html("input", {
    type: "text",
    value: choice.limit,
    size: 9,
    placeholder: choice.isTime ? "m:ss or ticks" : "",
  });
  const answer = html("p", { role: "status" });
  const update = () => {
    choice.limit = input.value;
    const [, minutes, seconds] = /^\s*(\d+):([0-5]\d(?:\.\d*)?)\s*$/.exec(input.value) ?? [];
    const limit =
      choice.isTime && seconds ? (Number(minutes) * 60 + Number(seconds)) * 20 : Number(input.value);
    const odds = series.map(({ name, group, summary, percentiles }) => {
      const percent = percentiles.findLastIndex((value) => value <= limit);
      const known = percent < 0 ? "none" : percent === 0 ? "under 1%" : `${percent}%`;
      const share =
        summary?.cutOff && limit > Number(group.limit) ? `${Math.max(percent, 0)}% or more` : known;
      return series.length > 1 ? `${share} with ${name}` : share;
    });
    const advice = choice.isTime ? "Type a time, such as 1:30, or ticks." : "Type a number.";
    const text = Number.isNaN(limit) ? advice : `Up to ${timed(choice, limit)}: ${odds.join("; ")}.`;
    answer.textContent = input.value.trim() && text;
  };
  input.addEventListener("input", update);
  update();
  return [html("div", { class: "menus" }, labelled("Up to", input)), answer];
}

function timed({ isTime }: Choice, number?: number | null): string {
  const isClock = isTime && typeof number === "number" && number >= 0;
  return brief(number, 5) + (isClock ? ` (${clock(Math.round(number))})` : "");
}

export function statistics(choice: Choice): HTMLElement {
  const { isTime } = choice;
  /** What is known of a percentile that falls among the runs that lack a time. */
  const beyond = ({ group, summary }: Series, percent: number) => {
    const rank = Math.ceil(((group.runs - group.failed) * percent) / 100);
    const came = summary?.n ?? 0;
    if (!isTime || rank <= came) return undefined;
    return rank <= came + (summary?.cutOff ?? group.atLimit) ? `over ${group.limit}` : "never";
  };
  const percentile = (percent: number) => (it: Series) =>
    beyond(it, percent) ?? brief(it.summary?.distribution?.percentiles[percent]);
  const all: [string, (series: Series) => string][] = [
    ["runs", ({ group }) => String(group.runs)],
    ["mean", ({ summary }) => (summary?.cutOff ? meanText(summary) : timed(choice, summary?.mean))],
    ["95% interval", ({ summary }) => summary?.ci95?.map((end) => brief(end, 5)).join(" to ") ?? "–"],
    ["least", (it) => extreme(it, 0)],
    ["5%", percentile(5)],
    ["median", (it) => beyond(it, 50) ?? timed(choice, it.summary?.p50)],
    ["95%", percentile(95)],
    ["greatest", (it) => beyond(it, 100) ?? extreme(it, 1)],
    ["without it", ({ group, summary }) => String(group.runs - group.failed - (summary?.n ?? 0))],
    ["at the tick limit", ({ group }) => String(group.atLimit)],
    ["failed", ({ group }) => String(group.failed)],
  ];
  const columns = all.filter(([, cell]) => choice.compared().some((series) => cell(series) !== "–"));
  const rows = choice
    .compared()
    .map((series) => [
      html("span", {}, swatch(series.colour), series.name, series.group.isStranded && " (no place to stand)"),
      ...columns.map(([, cell]) => cell(series)),
    ]);
  const body =
    rows.length > 0 ? table(["", ...columns.map(([name]) => name)], rows) : "No run has these settings.";
  return card(choice.measure || "Runs", scroller("Statistics", html("div", { class: "facts" }, body)));
}

function extreme({ summary }: Series, place: number): string {
  const found = summary?.distribution?.extremes[place];
  return found ? `${brief(found[0])} (seed ${found[1]})` : "–";
}
