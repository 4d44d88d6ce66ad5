// The command line of what is on screen, and the files that can be had of it.

import { button, type Child, html, setText } from "../dom";
import { type FormData, messageOf, post } from "./server";
import { fileName } from "./settings";
import type { State } from "./state";

/** `results` names those of the latest sweep, if there are any. */
export function takeaway(state: State, form: FormData, results?: number): Child[] {
  const status = html("p", { class: "hint", role: "status" });
  const stem = fileName(state.scenario).replace(/\.toml$/, "");
  const download = (label: string, name: string, what: object, title = "") => {
    const fetchIt = async () => {
      setText(status, `Making ${name}…`);
      const href = URL.createObjectURL(await (await post("download", { state, what })).blob());
      html("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return "";
    };
    return button(label, async () => setText(status, await fetchIt().catch(messageOf)), { title });
  };
  const copy = async () => {
    const copied = navigator.clipboard.writeText(form.commandLine);
    setText(status, await copied.then(() => "Copied.", messageOf));
  };
  const ofRun = [
    download("Page", `${stem}.html`, { kind: "page" }),
    download("Table of events", `${stem}.csv`, { kind: "table" }),
    ...form.documents.map(({ name, ending, help }) =>
      download(`${name}.${ending}`, `${name}.${ending}`, { kind: "document", name, ending }, help),
    ),
  ];
  const ofSweep = [
    download("Page", `${stem}.html`, { kind: "page", results }),
    download("Table of runs", `${stem}.csv`, { kind: "table", results }),
  ];
  return [
    html("h2", {}, "Take it away"),
    html("code", { class: "command", role: "note", "aria-label": "Command line" }, form.commandLine),
    html(
      "div",
      { class: "buttons" },
      button("Copy the command", copy),
      download("Scenario file", `${stem}.toml`, { kind: "scenario" }),
      ...(form.command === "run" ? ofRun : results === undefined ? [] : ofSweep),
    ),
    status,
  ];
}
