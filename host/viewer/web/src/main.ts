import { load } from "./data";
import { type Child, html, show } from "./dom";
import { labPage } from "./lab/page";
import { resultsPage } from "./results/page";
import { runPage } from "./run/page";

/** A page that holds no data is the lab's. */
async function page(): Promise<Child[]> {
  const held = document.getElementById("data");
  if (!held) return labPage();
  const data = await load(held);
  return "runs" in data ? runPage(data.runs, data.mermaid) : resultsPage(data.results, data.mermaid);
}

const main = document.querySelector("main") ?? document.body;
page()
  .then((children) => show(main, children))
  .catch((error) => {
    const advice = "Copy the file again, or open it in a newer browser.";
    show(main, [html("p", { role: "alert" }, `This page cannot be shown (${error}). ${advice}`)]);
    console.error(error);
  });
