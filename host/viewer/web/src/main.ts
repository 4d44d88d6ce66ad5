import { load } from "./data";
import { html, show } from "./dom";
import { resultsPage } from "./results/page";
import { runPage } from "./run/page";

const main = document.querySelector("main") ?? document.body;
load()
  .then((page) => {
    show(main, "runs" in page ? runPage(page.runs, page.mermaid) : resultsPage(page.results, page.mermaid));
  })
  .catch((error) => {
    const advice = "Copy the file again, or open it in a newer browser.";
    show(main, [html("p", { role: "alert" }, `This page cannot be shown (${error}). ${advice}`)]);
    console.error(error);
  });
