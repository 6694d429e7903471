// Show the chosen product's view. Each is a template that the page already holds.
"use strict";

const view = document.getElementById("view");
const picker = document.getElementById("picker");
const views = [view.cloneNode(true), ...[...document.querySelectorAll("template")].map((each) => each.content)];

function enliven(part) {
  enlivenLists(part);
  drawCharts(part);
  for (const cell of part.querySelectorAll("[data-view]")) {
    if (!(cell.dataset.view in views)) continue;
    const button = document.createElement("button");
    button.append(...cell.childNodes);
    button.addEventListener("click", () => pick(cell.dataset.view));
    cell.append(button);
  }
}

function pick(number) {
  picker.value = number;
  for (const chart of view.querySelectorAll(".chart")) Plotly.purge(chart);
  view.replaceChildren(...views[number].cloneNode(true).childNodes);
  enliven(view);
  scrollTo(0, 0);
}

picker?.addEventListener("change", () => pick(picker.value));
enliven(document);
