// Search, sort and unfold the tables. Rows are only moved and hidden, never made from strings.
"use strict";

// Capitals, accents, vowel marks and Arabic letter variants should not defeat a search.
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u0640'’]/gu, "")
    .replaceAll("ة", "ه")
    .replaceAll("ى", "ي")
    .replace(/\s+/g, " ")
    .trim();

function enlivenTable(listing) {
  const body = listing.querySelector("tbody");
  const search = listing.closest("section").querySelector("input[type=search]");
  const more = listing.querySelector(".more");
  const headers = [...listing.querySelectorAll("thead th")];
  const rows = [...body.rows];
  const keys = new Map(rows.map((row) => [row, folded(row.dataset.search ?? row.textContent)]));
  let limit = Number(listing.dataset.step);

  function show() {
    const wanted = folded(search.value);
    const found = [...body.rows].filter((row) => keys.get(row).includes(wanted));
    const shown = new Set(found.slice(0, limit));
    for (const row of rows) row.hidden = !shown.has(row);
    more.hidden = shown.size === found.length;
    listing.querySelector(".status").textContent = found.length
      ? `Showing ${shown.size} of ${found.length}.`
      : "Nothing matches.";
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
    const compare = isNumber ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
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
  search.addEventListener("input", show);
  more.addEventListener("click", () => {
    limit *= 3;
    show();
  });
  show();
}

function foldFindings(card) {
  const more = card.querySelector(".more");
  const rest = [...card.querySelectorAll(".finding")].slice(card.dataset.step);
  const fold = (isFolded) => {
    for (const finding of rest) finding.hidden = isFolded;
    more.hidden = !isFolded;
  };
  more.addEventListener("click", () => fold(false));
  fold(rest.length > 0);
}

function enlivenLists(part) {
  part.querySelectorAll(".listing:has(tbody)").forEach(enlivenTable);
  part.querySelectorAll(".findings[data-step]").forEach(foldFindings);
}
