// The page of one or more sweeps.

import { PhaseColours } from "../colours";
import type { ResultsData } from "../data";
import { type Child, card, column, html, labelled, menu, row, scroller, show, table, warnings } from "../dom";
import { counted } from "../format";
import { graphCard, graphFigure } from "../graph";
import { Choice, meanText } from "./choice";
import { distributionCards, statistics } from "./distributions";
import { ranking, settingsChart } from "./settings";

const MOST_GRAPHS = 4;
/** A longer axis gets a slider, not a list. */
const MOST_LISTED = 300;

export function resultsPage(files: ResultsData[], mermaid: string | null): Child[] {
  const title = [...new Set(files.map((file) => file.scenario))].join(" and ");
  document.title = `${title} · Tickloom`;
  const cards = resultCards(files, mermaid);
  return [html("header", {}, html("h1", {}, title), ...files.map(outline)), ...cards];
}

/** They follow the address until `signal` fires. */
export function resultCards(files: ResultsData[], mermaid: string | null, signal?: AbortSignal): Child[] {
  // Series are told apart by their files' names.
  if (new Set(files.map((file) => file.name)).size < files.length)
    for (const [index, file] of files.entries()) file.name += ` (${index + 1})`;
  const choice = new Choice(files);
  const body = html("div", { class: "results" });
  const phases = new PhaseColours();
  const draw = () => {
    // Until the reader chooses, results that are still growing go on opening at their best.
    if (body.hasChildNodes()) choice.writeAddress();
    const focused = document.activeElement?.id;
    // Charts take their height a frame later, and the page must not jump meanwhile.
    body.style.minHeight = `${body.offsetHeight}px`;
    const bySetting =
      choice.across && card("By setting", axisMenus(choice, draw), ...settingsChart(choice, draw));
    const means = allMeasures(choice);
    show(body, [
      menus(choice, draw),
      statistics(choice),
      bySetting && row(bySetting, column(ranking(choice, draw), means)),
      row(...distributionCards(choice)),
      mermaid && graphCard(graphs(choice, phases), mermaid),
      row(!bySetting && means, about(files)),
    ]);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  draw();
  const follow = () => {
    choice.followAddress();
    draw();
  };
  addEventListener("hashchange", follow, { signal });
  const problems = files.flatMap((file) =>
    file.warnings.map((it) => (files.length > 1 ? `${file.name}: ${it}` : it)),
  );
  return [warnings(problems), body];
}

function outline({ name, groups, seeds: [start, end] }: ResultsData): HTMLElement {
  const total = (key: "runs" | "atLimit" | "failed") => groups.reduce((sum, group) => sum + group[key], 0);
  const parts = [
    name,
    counted(total("runs"), "run") + (groups.length > 1 ? ` in ${counted(groups.length, "group")}` : ""),
    BigInt(end) - BigInt(start) > 1 ? `seeds ${start}..${end}` : `seed ${start}`,
    total("atLimit") > 0 && `${total("atLimit").toLocaleString("en")} at the tick limit`,
    total("failed") > 0 && `${total("failed").toLocaleString("en")} failed`,
  ];
  return html("p", {}, parts.filter(Boolean).join(" · "));
}

/** A labelled list, with an id by which it keeps the focus when the page is drawn again. */
function field(
  id: string,
  label: string,
  options: string[],
  chosen: number,
  action: (place: number) => void,
) {
  if (options.length <= MOST_LISTED)
    return labelled(label, Object.assign(menu(label, options, chosen, action), { id }));
  const slider = html("input", { id, type: "range", max: options.length - 1, value: chosen });
  slider.addEventListener("change", () => action(slider.valueAsNumber));
  return labelled(`${label}: ${options[chosen]}`, slider);
}

function menus(choice: Choice, draw: () => void): HTMLElement {
  const { files, measures, settings } = choice;
  const ofMeasure = field("measure", "Measure", measures, measures.indexOf(choice.measure), (place) => {
    choice.measure = measures[place];
    draw();
  });
  const names = files.map((file) => file.name);
  const ofFile = field("file", "File", names, files.indexOf(choice.file), (place) => {
    choice.open(files[place]);
    draw();
  });
  const listed = choice.variedAxes.filter((axis) => axis !== choice.shortAxis());
  const ofAxes = listed.map(({ key, values }, number) =>
    field(`axis-${number}`, key, values, values.indexOf(settings.get(key) ?? ""), (place) => {
      settings.set(key, values[place]);
      draw();
    }),
  );
  return html(
    "div",
    { class: "menus" },
    measures.length > 0 && ofMeasure,
    files.length > 1 && files.some(({ axes }) => axes.length > 0) && ofFile,
    ...ofAxes,
  );
}

function axisMenus(choice: Choice, draw: () => void): Child {
  const axes = choice.variedAxes;
  const keys = axes.map((axis) => axis.key);
  const across = field("across", "Across", keys, keys.indexOf(choice.across?.key ?? ""), (place) => {
    [choice.across, choice.down] = [axes[place], axes[place] === choice.down ? choice.across : choice.down];
    draw();
  });
  const others = axes.filter((axis) => axis !== choice.across);
  const names = ["the measure", ...others.map((axis) => axis.key)];
  const down = field("down", "Down", names, choice.down ? others.indexOf(choice.down) + 1 : 0, (place) => {
    choice.down = others[place - 1];
    draw();
  });
  return axes.length > 1 && html("div", { class: "menus" }, across, down);
}

function allMeasures(choice: Choice): Child {
  const series = choice.compared();
  const fileOf = series.map(
    ({ group }) => choice.files.find((file) => file.groups.includes(group)) ?? choice.file,
  );
  const rows = choice.measures.map((name) => [
    name,
    ...series.map(({ group }, place) => meanText(choice.summary(fileOf[place], group, name))),
  ]);
  const head = ["", ...series.map(({ name }) => name)];
  return rows.length > 1 && card("Means of all measures", scroller("Means", table(head, rows)));
}

function graphs(choice: Choice, phases: PhaseColours): HTMLElement {
  const apart = choice
    .compared()
    .flatMap(({ name, group }) => group.graphs.map((graph) => ({ name, graph })));
  const pooled = choice.file.graphs.map((graph) => ({ name: `all groups of ${choice.file.name}`, graph }));
  const all = [...apart, ...pooled];
  const figures = all.slice(0, MOST_GRAPHS).map(({ name, graph }) => graphFigure(graph, name, phases));
  const more = all.length > MOST_GRAPHS && html("p", { class: "hint" }, "The Mermaid text has the rest.");
  return html("div", { class: "figures" }, ...figures, more);
}

function about(files: ResultsData[]): HTMLElement {
  const parts = files.flatMap(({ name, notes }) => [
    files.length > 1 && html("h3", {}, name),
    html("div", {}, ...notes.map((note) => html("p", {}, note))),
  ]);
  return card("About", ...parts);
}
