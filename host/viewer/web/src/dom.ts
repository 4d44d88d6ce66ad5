// Builds elements. Strings become text nodes, never markup.

import { HEAT } from "./colours";
import { brief } from "./format";

export type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean>;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return show(element, children);
}

/** Puts these children in the place of an element's own. */
export function show<E extends Element>(element: E, children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Spares the browser a layout if the text is there already. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** A list to choose from. `action` gets the place of the choice. */
export function menu(label: string, options: string[], chosen: number, action: (place: number) => void) {
  const select = html("select", { "aria-label": label }, ...options.map((text) => html("option", {}, text)));
  select.selectedIndex = chosen;
  select.addEventListener("change", () => action(select.selectedIndex));
  return select;
}

export function labelled(label: string, control: Node): HTMLElement {
  return html("label", { class: "labelled" }, html("span", {}, label), control);
}

export function swatch(colour: string): HTMLElement {
  const element = html("i", { class: "swatch" });
  element.style.background = colour;
  return element;
}

/** The key to colours on a scale. */
export function ramp(least: number, most: number, unit?: string): HTMLElement {
  return html(
    "span",
    { class: "ramp" },
    brief(least, 3),
    swatch(`linear-gradient(90deg, ${HEAT})`),
    brief(most, 3),
    unit && ` ${unit}`,
  );
}

export function legend(entries: [name: string, colour: string][], title?: Child): HTMLElement {
  return html(
    "div",
    { class: "legend" },
    title && html("b", {}, title),
    ...entries.map(([name, it]) => html("span", {}, swatch(it), name)),
  );
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

/** Cards side by side, where there is room. */
export function row(...cards: Child[]): Child {
  return cards.some(Boolean) && html("div", { class: "cards" }, ...cards);
}

export function column(...cards: Child[]): Child {
  return cards.some(Boolean) && html("div", { class: "column" }, ...cards);
}

/** A part that scrolls, by keyboard too. */
export function scroller(label: string, child: Child): HTMLElement {
  return html("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": label }, child);
}

/** A table whose first row and first column are headings. */
export function table(head: Child[], rows: Child[][]): HTMLTableElement {
  const cell = (child: Child, place: number) =>
    html(place ? "td" : "th", { "data-heading": typeof head[place] === "string" && head[place] }, child);
  return html(
    "table",
    {},
    head.length > 0 && html("thead", {}, html("tr", {}, ...head.map((child) => html("th", {}, child)))),
    html("tbody", {}, ...rows.map((cells) => html("tr", {}, ...cells.map(cell)))),
  );
}

/** A sentence of Tickloom's, in which backticks mark names. */
export function sentence(text: string): HTMLElement {
  return html(
    "p",
    {},
    ...text.split(/`([^`]*)`/).map((part, place) => (place % 2 ? html("code", {}, part) : part)),
  );
}

export function warnings(texts: string[]): Child {
  return texts.length > 0 && html("div", { class: "warnings", role: "note" }, ...texts.map(sentence));
}

/** Calls `draw` with the element's width once it has one, and whenever that changes. */
export function onWidth(element: HTMLElement, draw: (width: number) => void): void {
  let drawn = 0;
  new ResizeObserver(() => {
    if (element.clientWidth === drawn || element.clientWidth === 0) return;
    drawn = element.clientWidth;
    requestAnimationFrame(() => draw(drawn));
  }).observe(element);
}
