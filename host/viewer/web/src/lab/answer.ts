// The answer, beside the one before it.

import { button, type Child, card, html, scroller, sentence, show, table } from "../dom";
import { opening, paragraphs } from "../text";
import type { Block } from "./server";
import { difference, type State } from "./state";

/** Capitals after the sign, as in X,Y,Z, stand for what the reader is to fill in. */
const SETTING = /--set ([\w.-]+=[a-z\d-](?:[\w.,:-]*\w)?)/;

interface Given {
  state: State;
  blocks: Block[];
}

export class Answer {
  readonly element: HTMLElement;
  /** All of its text. */
  readonly whole = html("div");
  /** For what comes later than the answer, such as where two runs part. */
  readonly extra = html("div", { class: "column" });
  private readonly now = html("div", { class: "now", role: "status", "aria-label": "Answer" });
  private readonly beside = html("div", { class: "beside", role: "note", "aria-label": "Beside the answer" });
  private readonly meter = html("progress", { "aria-label": "Progress" });
  private readonly count = html("span");
  private readonly working: HTMLElement;
  private latest?: Given;
  private state?: State;

  constructor(
    stop: () => void,
    private readonly set: (setting: string) => void,
  ) {
    this.working = html("div", { class: "working" }, this.meter, this.count, button("Stop", stop));
    const both = html("div", { class: "both" }, this.now, this.beside);
    this.element = html("section", { class: "card answer" }, both, this.extra, this.working);
  }

  /** The last answer stays, faded, until there is a new one. */
  begin(state: State): void {
    const { latest } = this;
    const isAlike = latest?.state.scenario === state.scenario && latest.state.world === state.world;
    if (latest && isAlike)
      this.setBeside(["Before", difference(latest.state, state)].filter(Boolean).join(", "), latest.blocks);
    else for (const part of [this.now, this.beside, this.whole]) show(part, []);
    show(this.extra, []);
    this.state = state;
    this.now.classList.add("stale");
    this.meter.removeAttribute("value");
    this.count.textContent = "";
    this.working.hidden = false;
    this.element.ariaBusy = "true";
  }

  give(blocks: Block[]): void {
    if (this.state) this.latest = { state: this.state, blocks };
    this.say(headline(blocks));
    show(this.whole, [
      card("The whole answer", scroller("The whole answer", html("div", {}, ...text(blocks)))),
    ]);
    this.offerSettings(this.whole);
  }

  /** In place of an answer. */
  say(children: Child[]): void {
    this.now.classList.remove("stale");
    this.offerSettings(show(this.now, children));
    show(this.whole, []);
  }

  fail(message: string): void {
    const alert = html("pre", { class: "warnings", role: "alert" }, message);
    if (this.now.classList.contains("stale")) this.say([alert]);
    else this.extra.append(alert);
  }

  /** An answer's advice is written for the command line. Here its settings become buttons. */
  private offerSettings(element: Element): void {
    for (const text of [...element.querySelectorAll("p, pre")].flatMap((it) => [...it.childNodes])) {
      if (!(text instanceof Text)) continue;
      const offer = (part: string, place: number) =>
        place % 2 ? button(part, () => this.set(part), { class: "link" }) : part;
      text.replaceWith(...text.data.split(SETTING).map(offer));
    }
  }

  setBeside(title: string, blocks: Block[]): void {
    show(this.beside, [html("h3", {}, title), ...headline(blocks)]);
  }

  progress(done: number, planned: number): void {
    Object.assign(this.meter, { max: planned, value: done });
    this.count.textContent = `${done.toLocaleString("en")} of ${planned.toLocaleString("en")} runs`;
  }

  end(remark?: string): void {
    if (this.now.classList.contains("stale")) this.say([]);
    if (remark) this.extra.append(html("p", { class: "hint" }, remark));
    this.working.hidden = true;
    this.element.ariaBusy = "false";
  }
}

function headline(blocks: Block[]): Child[] {
  return opening(blocks.map((block) => ("line" in block ? block.line : ""))).map(sentence);
}

function text(blocks: Block[]): Child[] {
  const parts: (string[] | HTMLElement)[] = [];
  for (const block of blocks) {
    const last = parts.at(-1);
    if ("table" in block) parts.push(table([], block.table));
    else if (Array.isArray(last)) last.push(block.line);
    else parts.push([block.line]);
  }
  return parts.flatMap((part) => (Array.isArray(part) ? paragraphs(part) : part));
}
