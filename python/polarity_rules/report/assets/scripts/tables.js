// Search, sort and unfold tables. Rows are only moved and hidden.

const figureCell = (value, name, kind = "") =>
  h("td", { class: `number ${kind}`, "data-value": value ?? "" }, value == null ? "–" : name(value));

/** A table as the template's macro `listing` makes it. Each title is `[text, classes]`. */
function table(id, titles, rows, step = 10) {
  const title = ([text, kind = "text"]) =>
    h(`th.${kind}`, { scope: "col" }, kind === "chips" ? text : h("button", { type: "button" }, bdi(text)));
  return h("div.card.listing", { id, "data-step": step },
    h("div.scroll", h("table", h("thead", h("tr", titles.filter(Boolean).map(title))), h("tbody", rows))),
    h("p.foot", h("span.status", { role: "status" }), h("button.more", { type: "button" }, "Show more")));
}

function enlivenTable(listing) {
  const body = listing.querySelector("tbody");
  const search = listing.closest("section").querySelector("input[type=search]");
  const more = listing.querySelector(".more");
  const headers = [...listing.querySelectorAll("thead th")];
  const rows = [...body.rows];
  const keys = new Map(rows.map((row) => [row, folded(row.dataset.search ?? row.textContent)]));
  let limit = Number(listing.dataset.step);

  function show() {
    const wanted = folded(search?.value ?? "").trim();
    const found = [...body.rows].filter((row) => keys.get(row).includes(wanted));
    const shown = new Set(found.slice(0, limit));
    for (const row of rows) row.hidden = !shown.has(row);
    more.hidden = shown.size === found.length;
    listing.querySelector(".status").textContent = found.length
      ? `Showing ${number(shown.size)} of ${number(found.length)}.`
      : "Nothing matches.";
    return found;
  }

  function sortBy(header) {
    const isNumber = header.classList.contains("number");
    const largestFirst = isNumber && !header.classList.contains("rank");
    const descending = header.ariaSort ? header.ariaSort === "ascending" : largestFirst;
    for (const other of headers) other.ariaSort = null;
    header.ariaSort = descending ? "descending" : "ascending";
    const value = (row) => {
      const cell = row.cells[header.cellIndex];
      return cell.dataset.value ?? cell.textContent;
    };
    const compare = isNumber ? (a, b) => a - b : collator.compare;
    const sorted = [...rows].sort((one, other) => {
      const [a, b] = [value(one), value(other)];
      // Empty cells go last in either order.
      return (a === "") - (b === "") || (descending ? compare(b, a) : compare(a, b));
    });
    body.append(...sorted);
    show();
  }

  for (const header of headers) {
    header.querySelector("button")?.addEventListener("click", () => sortBy(header));
  }
  search?.addEventListener("input", show);
  more.addEventListener("click", () => {
    const first = limit;
    limit *= 3;
    handFocusTo(show()[first]);
  });
  show();
}
