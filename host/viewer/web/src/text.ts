// An answer's lines, as plugins and commands write them for a terminal.

import { html } from "./dom";

const MOST_SENTENCES = 3;
/** The lines of a table have gaps. */
const ROWS = /((?:^.* {2}.*\n?)+)/m;

/** The first sentences, which hold the answer itself. */
export function opening(answer: string[]): string[] {
  const [paragraph] = answer.join("\n").trim().split("\n\n");
  const [prose, rows] = paragraph.split(ROWS);
  // A line that does not begin with a capital goes on from the one before.
  const lines = prose.trim().replace(/\n(?![A-Z])/g, " ");
  const sentences = lines.split(/\n|(?<=[.!?]) (?=[A-Z`-])/).filter(Boolean);
  const leadsIntoRows = rows && sentences.length > 1 && !sentences.at(-1)?.endsWith(".");
  return sentences.slice(0, leadsIntoRows ? -1 : undefined).slice(0, MOST_SENTENCES);
}

/** Prose wraps, and a table keeps its columns. */
export function paragraphs(lines: string[]): HTMLElement[] {
  const parts = lines.join("\n").replace(/^\n+/, "").trimEnd().split(ROWS);
  return parts.flatMap((part, place) =>
    part ? html("pre", { class: place % 2 === 0 && "prose" }, part) : [],
  );
}
