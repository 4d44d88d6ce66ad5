// An answer's lines, as plugins and commands write them for a terminal.

import { html } from "./dom";

const MOST_SENTENCES = 3;
/** The lines of a table have gaps. */
const ROWS = /((?:^.* {2}.*\n?)+)/m;

/** The first sentences, which hold the answer itself. */
export function opening(lines: string[]): string[] {
  const [paragraph] = lines.join("\n").trim().split("\n\n");
  const prose = paragraph.split(ROWS)[0].replace(/\s+/g, " ").trim();
  const sentences = prose.split(/(?<=[.!?]) (?=[A-Z`-])/).filter(Boolean);
  // What does not end is the start of a table or a list.
  return sentences.filter((it, place) => place === 0 || it.endsWith(".")).slice(0, MOST_SENTENCES);
}

/** Prose wraps, and a table keeps its columns. */
export function paragraphs(lines: string[]): HTMLElement[] {
  const parts = lines.join("\n").replace(/^\n+/, "").trimEnd().split(ROWS);
  return parts.flatMap((part, place) =>
    part ? html("pre", { class: place % 2 === 0 && "prose" }, part) : [],
  );
}
