// The settings, the mods and the pasted schematics of a question.

import { button, type Child, html, show } from "../dom";
import { type FieldContext, SettingField, textField } from "./fields";
import type { FormData } from "./server";
import { split, withSettings } from "./state";

export function check(label: Child, isOn: boolean, changed: (isOn: boolean) => void, help = ""): HTMLElement {
  const box = html("input", { type: "checkbox", checked: isOn });
  box.addEventListener("change", () => changed(box.checked));
  return html("label", { class: "check" }, box, html("span", {}, label), help && html("small", {}, help));
}

export class Settings {
  readonly main = html("div", { class: "column" });
  readonly more: HTMLElement;
  private readonly others = html("div", { class: "column" });
  private readonly search = html("input", { type: "search", "aria-label": "Find a setting" });
  private fields: SettingField[] = [];
  /** What the fields were made from. They are kept while that stays, so that typing goes on. */
  private made = "";

  constructor(private readonly context: FieldContext) {
    this.search.placeholder = "Find a setting";
    this.search.addEventListener("input", () => this.filter());
    const free = html("input", { type: "text", placeholder: "KEY=VALUE", "aria-label": "Another setting" });
    free.addEventListener("change", () => {
      context.store.change({ set: withSettings(context.store.state.set, [free.value.trim()]) });
      free.value = "";
    });
    const list = html("div", { class: "column" }, this.search, this.others, free);
    this.more = html("details", {}, html("summary", {}, "All settings"), list);
  }

  show({ fields }: FormData): void {
    const made = JSON.stringify([fields, this.context.texts()]);
    if (made !== this.made) {
      const focused = document.activeElement?.closest(".field") && document.activeElement.ariaLabel;
      this.made = made;
      this.fields = fields.map((field) => new SettingField(field, this.context));
      const among = (isMain: boolean) =>
        this.fields.filter((it) => it.field.isMain === isMain).map((it) => it.element);
      show(this.main, among(true));
      show(this.others, among(false));
      this.filter();
      this.fields
        .find((it) => it.field.key === focused)
        ?.element.querySelector<HTMLElement>("input, select")
        ?.focus();
    }
    for (const field of this.fields) field.update();
  }

  private filter(): void {
    const words = this.search.value.toLowerCase().split(" ");
    for (const { field, element } of this.fields.filter((it) => !it.field.isMain))
      element.hidden = !words.every((word) => `${field.key} ${field.help}`.toLowerCase().includes(word));
  }
}

export function modSwitches({ store }: FieldContext, { mods }: FormData): Child[] {
  const switches = mods.map(({ name, help }) => {
    const toggle = (isOn: boolean) => {
      const others = store.state.mod.filter((it) => it !== name);
      // A mod's settings go with it.
      const set = store.state.set.filter((it) => isOn || !split(it)[0].startsWith(`${name}.`));
      store.change({ mod: isOn ? [...others, name] : others, set });
    };
    return check(fileName(name), store.state.mod.includes(name), toggle, help);
  });
  return switches.length > 0 ? [html("h2", {}, "Mods"), ...switches] : [];
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** Each pasted schematic with its buttons, and a button to paste each that has been opened. */
export function pasteRows({ store, take }: FieldContext, schematics: string[]): Child[] {
  const { paste, world } = store.state;
  const put = (index: number, file: string, at: string, turn: number) => {
    // A schematic that is the whole world has no place to move in, so it becomes a paste.
    const alone = store.state.world === file ? { world: "" } : {};
    store.change({
      ...alone,
      paste: store.state.paste.toSpliced(index, 1, `${file}@${at},turn=${turn % 360}`),
    });
  };
  const move = (index: number, file: string, turn: number) =>
    take({ name: fileName(file), place: "cell", use: (cell) => put(index, file, cell.join(","), turn) });
  const pasted = paste.map((text, index) => {
    const [, file = text, at = "", degrees = "0"] = /^(.*)@([-\d,]+),turn=(\d+)$/.exec(text) ?? [];
    const [name, turn] = [fileName(file), Number(degrees)];
    const corner = textField(`The corner of ${name}`, (typed) =>
      put(index, file, typed.replaceAll(" ", ""), turn),
    );
    corner.defaultValue = at;
    return html(
      "div",
      { class: "buttons" },
      html("span", {}, `${name}, turned ${turn}°`),
      corner,
      button("Move", () => move(index, file, turn), { "aria-label": `Move ${name}` }),
      button("Turn", () => put(index, file, at, turn + 90), { "aria-label": `Turn ${name}` }),
      button("Remove", () => store.change({ paste: paste.toSpliced(index, 1) }), {
        "aria-label": `Remove ${name}`,
      }),
    );
  });
  const offers = schematics.map((file) =>
    file === world
      ? button(`Move or turn ${fileName(file)}`, () => put(paste.length, file, "0,64,0", 0))
      : button(`Paste ${fileName(file)}`, () => move(paste.length, file, 0)),
  );
  return offers.length > 0 ? [html("h2", {}, "Schematics"), ...pasted, ...offers] : [];
}
