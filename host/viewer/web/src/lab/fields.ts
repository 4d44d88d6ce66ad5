// Settings as fields, each with its help and range.

import { button, html } from "../dom";
import { brief } from "../format";
import type { Tool } from "./pointer";
import type { Field } from "./server";
import type { Store } from "./state";

/** A bound past this is only there to keep the arithmetic sound. */
const FAR = 1e6;
/** In milliseconds after the last key. */
const TYPING = 350;

export interface FieldContext {
  store: Store;
  /** The paths of the texts that have been opened, for settings that name a file. */
  texts(): string[];
  take(tool: Tool): void;
}

export function toolFor({ key, place }: Field, store: Store): Tool | undefined {
  return place ? { name: key, place, use: (numbers) => store.set(key, numbers.join(",")) } : undefined;
}

/** A text field that reports each change once: on Enter, on leaving it, or when the typing pauses. */
export function textField(label: string, changed: (text: string) => void): HTMLInputElement {
  const input = html("input", {
    type: "text",
    "aria-label": label,
    spellcheck: "false",
    autocapitalize: "off",
  });
  let timer = 0;
  const report = () => {
    clearTimeout(timer);
    if (input.value.trim() === input.defaultValue) return;
    input.defaultValue = input.value.trim();
    changed(input.defaultValue);
  };
  input.addEventListener("change", report);
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(report, TYPING);
  });
  return input;
}

/** Shows a value, unless it is what is being typed. */
export function fill(input: HTMLInputElement, value: string): void {
  if (value !== input.defaultValue) input.value = input.defaultValue = value;
}

export class SettingField {
  readonly element: HTMLElement;
  private readonly control: HTMLInputElement | HTMLSelectElement;

  constructor(
    readonly field: Field,
    private readonly context: FieldContext,
  ) {
    const { key, type, choices, usual } = field;
    const set = (value: string) => context.store.set(key, value);
    const options = type === "flag" ? ["true", "false"] : type === "file" ? context.texts() : choices;
    if (options.length > 0 || type === "file") {
      const first = usual ? `${usual} (as it is)` : type === "file" ? "none; drop a file on the page" : "";
      const rest = options.map((value) => html("option", {}, value));
      const select = html("select", { "aria-label": key }, html("option", { value: "" }, first), ...rest);
      select.addEventListener("change", () => set(select.value));
      this.control = select;
    } else {
      this.control = Object.assign(textField(key, set), { placeholder: usual });
    }
    const tool = toolFor(field, context.store);
    const point = tool && button("Point", () => context.take(tool), { "aria-label": `Point at ${key}` });
    const help = html("small", {}, [field.help, range(field)].join(" "));
    this.element = html("div", { class: "field" }, html("code", {}, key), this.control, point, help);
  }

  update(): void {
    const value = this.context.store.setting(this.field.key);
    if (this.control instanceof HTMLInputElement) fill(this.control, value);
    else this.control.value = value;
    this.element.classList.toggle("changed", value !== "");
  }
}

function range(field: Field): string {
  const [min, max] = [field.min, field.max].map((end) =>
    end !== null && Math.abs(end) < FAR ? brief(end) : "",
  );
  if (min && max) return `From ${min} to ${max}.`;
  return (min && `At least ${min}.`) || (max && `At most ${max}.`);
}
