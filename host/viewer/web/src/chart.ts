// Observable Plot, in this page's style.

import { type PlotOptions, plot } from "@observablehq/plot";
import { html, onWidth, show } from "./dom";

export interface Chart {
  element: HTMLElement;
  redraw: () => void;
}

/** A tip lies to one side of its point, so it stays on screen only if it is narrower than half of the chart. */
export function tipFor(width: number): { lineWidth: number } {
  return { lineWidth: Math.min(width / 30, 20) };
}

/** A chart that follows the width of its place. */
export function chart(label: string, options: (width: number) => PlotOptions): Chart {
  const element = html("div", { class: "chart" });
  const redraw = () => {
    const width = element.clientWidth;
    if (width === 0) return;
    const figure = plot({
      width,
      height: 260,
      marginLeft: 56,
      marginBottom: 38,
      ariaLabel: label,
      ...options(width),
    });
    // The page's policy refuses Plot's own style sheet; ours stands in.
    figure.querySelector("style")?.remove();
    figure.setAttribute("role", "img");
    show(element, [figure]);
  };
  onWidth(element, redraw);
  return { element, redraw };
}
