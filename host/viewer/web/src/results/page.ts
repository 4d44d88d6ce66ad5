// The page of one or more sweeps.

import { Palette } from "../colours";
import type { ResultsData } from "../data";
import { type Child, card, html, labelled, menu, scroller, show, table, warnings } from "../dom";
import { brief, counted } from "../format";
import { graphCard, graphFigure } from "../graph";
import { Choice } from "./choice";
import { distributionCards, statistics } from "./distributions";
import { ranking, settingsChart } from "./settings";

const MOST_GRAPHS = 4;
/** A longer axis gets a slider, not a list. */
const MOST_LISTED = 300;

export function resultsPage(files: ResultsData[], measure: string | null, mermaid: string | null): Child[] {
  const choice = new Choice(files, measure);
  const title = [...new Set(files.map((file) => file.scenario))].join(" and ");
  document.title = `${title} · Tickloom`;
  const body = html("div", { class: "results" });
  const phases = new Palette();
  const draw = () => {
    const focused = document.activeElement?.id;
    // Charts take their height a frame later, and the page must not jump meanwhile.
    body.style.minHeight = `${body.offsetHeight}px`;
    const bySetting =
      choice.across && card("By setting", axisMenus(choice, draw), ...settingsChart(choice, draw));
    const cards = [bySetting, ranking(choice, draw), ...distributionCards(choice), allMeasures(choice)];
    show(body, [
      menus(choice, draw),
      statistics(choice),
      html(
        "div",
        { class: "cards" },
        ...cards,
        mermaid && graphCard(graphs(choice, phases), mermaid),
        about(files),
      ),
    ]);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  draw();
  const outlines = files.map(({ name, groups, seeds }) => {
    const runs = groups.reduce((sum, group) => sum + group.runs, 0);
    const among = groups.length > 1 ? ` in ${counted(groups.length, "group")}` : "";
    return html("p", {}, `${name} · ${counted(runs, "run")}${among} · seeds ${seeds.join("..")}`);
  });
  const problems = files.flatMap((file) =>
    file.warnings.map((it) => (files.length > 1 ? `${file.name}: ${it}` : it)),
  );
  return [html("header", {}, html("h1", {}, title), ...outlines), warnings(problems), body];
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
    files.length > 1 && ofFile,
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
    ...series.map(({ group }, place) => brief(choice.summary(fileOf[place], group, name)?.mean, 5)),
  ]);
  const head = ["", ...series.map(({ name }) => name)];
  return rows.length > 1 && card("Means of all measures", scroller("Means", table(head, rows)));
}

function graphs(choice: Choice, phases: Palette): HTMLElement {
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
    ...notes.map((note) => html("p", {}, note)),
  ]);
  return card("About", ...parts);
}
