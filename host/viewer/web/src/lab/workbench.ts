// One world and its question: asks the server, and shows what comes back.

import { button, type Child, column, html, menu, row, sentence, show, warnings } from "../dom";
import { resultCards } from "../results/page";
import { journal } from "../run/journal";
import { overTime } from "../run/over-time";
import { measures, parting } from "../run/page";
import { apology, Picture } from "../scene/picture";
import { Answer } from "./answer";
import { Asking } from "./asking";
import { type FieldContext, toolFor } from "./fields";
import {
  type FormData,
  type Message,
  type Messages,
  messageOf,
  type Offer,
  type Opened,
  post,
  type Typical,
  values,
} from "./server";
import { check, fileName, modSwitches, pasteRows, Settings } from "./settings";
import { Stage } from "./stage";
import { type Store, split, withSettings } from "./state";
import { takeaway } from "./takeaway";

export class Workbench {
  readonly element: HTMLElement;
  form?: FormData;
  private readonly context: FieldContext;
  private readonly stage?: Stage;
  private readonly answer: Answer;
  private readonly settings: Settings;
  private readonly asking: Asking;
  private readonly questions = html("nav", { class: "buttons", "aria-label": "Questions" });
  private readonly switches = html("div", { class: "column" });
  private readonly files = html("div", { class: "column" });
  private readonly panel: HTMLElement;
  private readonly ofSweep = html("div", { class: "column" });
  private readonly ofRun = html("div", { class: "column" });
  private job = new AbortController();
  private charts = new AbortController();
  private subject = "";

  constructor(
    private readonly store: Store,
    private readonly opened: (kind: Opened["kind"]) => string[],
  ) {
    const picture = Picture.create();
    const stage = picture ? new Stage(picture, (spot) => this.visit(spot)) : undefined;
    this.stage = stage;
    this.context = {
      store,
      texts: () => opened("text"),
      take: (tool) => {
        stage?.pointer.take(tool);
        stage?.focus();
      },
    };
    const stop = () => {
      this.stop();
      this.answer.end("Stopped. This is what had come in.");
    };
    this.answer = new Answer(stop, (setting) => store.set(...split(setting)));
    this.settings = new Settings(this.context);
    this.asking = new Asking(this.context);
    const parts = [this.settings.main, this.asking.element, this.switches, this.settings.more, this.files];
    this.panel = html("section", { class: "card panel", "aria-label": "Settings" }, ...parts);
    const view = html("details", { class: "card" }, html("summary", {}, "Layers and entities"), stage?.panel);
    const below = html("div", { class: "below" }, this.answer.whole, view, this.ofSweep, this.ofRun);
    const screen = stage?.element ?? apology();
    this.element = html(
      "div",
      { class: "bench" },
      this.questions,
      this.answer.element,
      screen,
      this.panel,
      below,
    );
  }

  stop(): void {
    this.job.abort();
  }

  /** Closing the request is what ends the job before it. */
  async ask(): Promise<void> {
    this.stop();
    const { state } = this.store;
    this.job = new AbortController();
    const { signal } = this.job;
    const subject = [state.scenario, state.world, state.trace].join("\n");
    if (subject !== this.subject) {
      [this.subject, this.form, this.panel.hidden] = [subject, undefined, true];
      this.stage?.clear();
      for (const part of [this.ofSweep, this.ofRun]) show(part, []);
    }
    if (state.trace) show(this.questions, [html("h2", {}, fileName(state.trace))]);
    this.answer.begin(state);
    try {
      for await (const message of values<Message>(await post("ask", state, signal))) {
        if (signal.aborted) return;
        if (message.kind === "done") return this.answer.end();
        this.take(message);
      }
      throw new Error("The job ended without an answer. The terminal may say why.");
    } catch (error) {
      if (signal.aborted) return;
      this.answer.fail(messageOf(error));
      this.answer.end();
    }
  }

  private take({ kind, body }: Message): void {
    const { state } = this.store;
    if (kind === "offer") this.showOffer(body);
    if (kind === "scene") this.stage?.open(body, !state.scenario && !state.trace);
    if (kind === "form") this.showForm(body);
    if (kind === "needs") this.askFor(body);
    if (kind === "answer") this.answer.give(body);
    if (kind === "withoutMods") this.answer.setBeside("Without the mods", body);
    if (kind === "progress") this.answer.progress(...body);
    if (kind === "odds") this.showOdds(body);
    if (kind === "typical") this.answer.extra.append(this.visitButton(body));
    if (kind === "runs") this.showRuns(body);
    if (kind === "error") this.answer.fail(body);
  }

  private showOffer(offer: Offer): void {
    const { store } = this;
    document.title = `${offer.name} · Tickloom lab`;
    const questions = offer.questions.map((question) => {
      const isAsked = question.scenario === store.state.scenario;
      return button(question.text, () => store.ask(question), { "aria-pressed": String(isAsked) });
    });
    const names = ["the usual dimension", ...offer.dimensions];
    const chosen = names.indexOf(store.setting("world.dimension") || names[0]);
    const dimension = menu("Dimension", names, chosen, (place) =>
      store.set("world.dimension", offer.dimensions[place - 1] ?? ""),
    );
    const whatIf = check("Rules of other versions too", Boolean(store.state.anyVersion), (isOn) =>
      store.change({ anyVersion: isOn ? "yes" : "" }),
    );
    keepingFocus(this.questions, [
      html("h2", {}, offer.name),
      ...questions,
      offer.dimensions.length > 1 && dimension,
      Boolean(store.state.world) && whatIf,
    ]);
    if (store.state.scenario || store.state.trace) return;
    const none =
      "No rules of Tickloom's hold for this world's version. Those of other versions can be run as a what-if.";
    this.answer.say([html("p", {}, questions.length > 0 ? "Choose a question above." : none)]);
  }

  private showForm(form: FormData): void {
    const { store, context } = this;
    this.form = form;
    this.panel.hidden = false;
    this.settings.show(form);
    this.asking.show(form);
    keepingFocus(this.switches, [
      ...modSwitches(context, form),
      ...pasteRows(context, this.opened("schematic")),
    ]);
    keepingFocus(this.files, takeaway(store.state, form));
    const isPlace = (key: string) => form.fields.some((field) => field.key === key && field.place);
    const places = store.state.set.map(split).filter(([key]) => isPlace(key));
    const numbers = places.map(([key, text]): [string, number[]] => [key, text.split(",").map(Number)]);
    this.stage?.mark(numbers.filter(([, it]) => it.length % 3 === 0 && it.every(Number.isFinite)));
    if (form.command === "run") return;
    this.stage?.paint();
    show(this.ofSweep, []);
  }

  private askFor(key: string): void {
    const field = this.form?.fields.find((it) => it.key === key);
    const tool = field && toolFor(field, this.store);
    this.answer.say([
      sentence(`${tool ? "Point at" : "Give"} \`${key}\` first.`),
      html("p", {}, field?.help),
    ]);
    // Once it is given, the next that is lacking takes its turn.
    const use = (numbers: number[]) => {
      this.stage?.pointer.take();
      tool?.use(numbers);
    };
    if (tool) this.stage?.pointer.take({ ...tool, use });
  }

  private showOdds(odds: Messages["odds"]): void {
    this.charts.abort();
    this.charts = new AbortController();
    this.ofSweep.style.minHeight = `${this.ofSweep.offsetHeight}px`;
    keepingFocus(this.ofSweep, resultCards(odds.page.results, odds.page.mermaid, this.charts.signal));
    this.stage?.paint(odds);
    if (this.form) keepingFocus(this.files, takeaway(this.store.state, this.form, odds.id));
  }

  private showRuns({ data, scene }: Messages["runs"]): void {
    const playback = this.stage?.play(data, scene);
    if (!playback) return;
    const parted = parting(playback);
    if (parted) this.answer.extra.append(parted);
    show(this.ofRun, [
      warnings([...new Set(data.runs.flatMap((run) => run.warnings))]),
      row(
        column(journal(playback)),
        column(playback.names.length > 0 && overTime(playback), measures(playback)),
      ),
    ]);
  }

  private visitButton(typical: Typical): HTMLElement {
    const which = [...typical.set, `seed ${typical.seed}`].join(", ");
    const text = `The scene shows the run with ${which}. `;
    return html(
      "p",
      { class: "hint" },
      text,
      button("Go to that run", () => this.visit(typical), { class: "link" }),
    );
  }

  private visit({ set, seed }: Typical): void {
    this.store.change({ command: "run", seed, set: withSettings(this.store.state.set, set) });
  }
}

/** Replaces an element's children, and leaves the keyboard on the control that is in the old one's place. */
function keepingFocus(element: HTMLElement, children: Child[]): void {
  const controls = () => [...element.querySelectorAll<HTMLElement>("button, input, select")];
  const place = controls().indexOf(document.activeElement as HTMLElement);
  show(element, children);
  controls()[place]?.focus({ preventScroll: true });
}
