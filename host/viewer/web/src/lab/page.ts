// The lab: opens files, and goes between what there is to open and the workbench.

import { button, type Child, html, setText, show } from "../dom";
import { home } from "./home";
import { call, messageOf, type Offer, type Opened, post, type Start, values } from "./server";
import { Store, withSettings } from "./state";
import { Workbench } from "./workbench";

export async function labPage(): Promise<Child[]> {
  const lab = new Lab(await (await call("start")).json());
  return [lab.header, lab.status, lab.home, lab.bench.element];
}

class Lab {
  readonly header: HTMLElement;
  readonly status = html("p", { class: "warnings", role: "alert", hidden: true });
  readonly home = html("div");
  readonly bench: Workbench;
  private readonly store = new Store(() => this.follow());

  constructor(private readonly start: Start) {
    const opened = (kind: string) => start.files.filter((it) => it.kind === kind).map((it) => it.path);
    this.bench = new Workbench(this.store, opened);
    const chooser = html("input", { type: "file", multiple: true, hidden: true, "aria-label": "File" });
    chooser.addEventListener("change", () =>
      this.upload([...(chooser.files ?? [])]).then(() => Object.assign(chooser, { value: "" })),
    );
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const isFolder = [...(event.dataTransfer?.items ?? [])].some(
        (it) => it.webkitGetAsEntry()?.isDirectory,
      );
      if (isFolder)
        this.tell("A folder cannot be dropped. Drop a zip of it, or start the lab with its path.");
      else this.upload([...(event.dataTransfer?.files ?? [])]);
    });
    const buttons = [
      button("Start", () => this.store.open({})),
      button("Open a file", () => chooser.click()),
    ];
    this.header = html("header", {}, html("h1", {}, "Tickloom lab"), ...buttons, chooser);
    const { world, scenario } = start.first;
    const named = start.files.find((file) => file.path === world);
    if (location.href.includes("?") || !(world || scenario)) this.follow();
    else if (named) this.open(named);
    else this.store.open(start.first);
    if (start.hasProjects) this.watch().catch((error) => this.tell(messageOf(error)));
  }

  private follow(): void {
    const { world, scenario, trace, set, paste } = this.store.state;
    const isHome = !(world || scenario || trace) && set.length + paste.length === 0;
    [this.home.hidden, this.bench.element.hidden] = [!isHome, isHome];
    this.tell("");
    if (!isHome) return void this.bench.ask();
    this.bench.stop();
    document.title = "Tickloom lab";
    show(
      this.home,
      home(this.start, this.store, (file) => this.open(file)),
    );
  }

  private tell(text: string): void {
    setText(this.status, text);
    this.status.hidden = text === "";
  }

  private async upload(files: File[]): Promise<void> {
    try {
      for (const file of files) {
        this.tell(`Reading ${file.name}…`);
        const response = await call(`files/${encodeURIComponent(file.name)}`, { method: "POST", body: file });
        const opened: Opened = await response.json();
        this.start.files = [opened, ...this.start.files.filter((it) => it.path !== opened.path)];
        await this.open(opened);
      }
    } catch (error) {
      this.tell(messageOf(error));
    }
  }

  private async open({ path, kind }: Opened): Promise<void> {
    const { store } = this;
    const { mod } = this.start.first;
    const isInUse = store.state.world === path || store.state.paste.some((it) => it.startsWith(`${path}@`));
    if (isInUse) store.change({});
    else if (kind === "trace") store.open({ trace: path });
    else if (kind === "scenario") store.open({ scenario: path, mod });
    else if (kind === "plugin") store.change({ mod: [...new Set([...store.state.mod, path])] });
    else if (kind === "text") await this.play(path);
    else store.open({ world: path, mod });
  }

  /** Gives a text to the setting that takes a file: this question's, or else the first that has one. */
  private async play(path: string): Promise<void> {
    const { state } = this.store;
    const { questions }: Offer = await (await post("offer", { ...state, scenario: "" })).json();
    const own = this.bench.form?.fields.find((field) => field.type === "file" && field.isMain)?.key;
    const other = questions.find((question) => question.fileSetting);
    if (own && state.scenario) this.store.change({ set: withSettings(state.set, [`${own}=${path}`]) });
    else if (other) this.store.ask(other, [`${other.fileSetting}=${path}`]);
    else this.tell(`${path} is no world, and no question about this world takes a file.`);
  }

  /** Asks again whenever a mod's source is saved. */
  private async watch(): Promise<void> {
    for await (const _ of values(await call("changes"))) this.follow();
  }
}
