// Show what the address asks for.

const view = document.getElementById("view");
const evidence = document.getElementById("evidence");
const hasProducts = products.length > 1;
const PAGES = new Map([
  ["timeline", timelineSection],
  ["compare", compareSection],
  ["reviews", reviewsSection],
  ["evidence", () => null],
  ...(hasProducts ? [["products", productsSection]] : []),
]);
const MENU = [
  ["problems", "Problems"],
  isDated && ["rising", "Rising"],
  ["requests", "Requests"],
  ["praise", "Praise"],
  isDated && ["timeline", "Timeline"],
  (hasProducts || figures.others || columns.length > 0) && ["compare", "Compare"],
  ["reviews", "Reviews"],
  hasProducts && ["products", "Products"],
  ["evidence", "Evidence"],
].filter(Boolean);

const picker = hasProducts && choice("Product",
  [["", "All products"], ...products.slice(1).map(({ name }) => [name, name]).sort(([a], [b]) => collator.compare(a, b))], "",
  (name) => go(hashOf({ product: name, section: address().section === "products" ? null : address().section })));
const menu = h("div.menu", MENU.map(([section, text]) => h("a", { "data-section": section }, text)));

function header(product) {
  const { reviews: count } = product;
  return h("header",
    h("h1", { tabindex: -1 }, `What ${counted(count, "review")} say${count === 1 ? "s" : ""}`, product.name != null && [" about ", bdi(product.name)]),
    h("p", dotted(
      product.isAll && h("a", { href: at("products") }, counted(figures.product_count, "product")),
      product.first_day && monthName(product.first_day, product.last_day),
      product.rated > 0 && h("span", h("b", rating(product.stars, 2)), " on average"),
      figures.is_scored && count > 0 && h("span", h("b", percent(product.negative / count)), " read as negative"))));
}

let shown = null;
// What was last clicked or changed, which stays under the pointer and keeps the keyboard.
let used = null;

function show() {
  const chosen = address();
  const named = products.find(({ name }) => name === chosen.product);
  const product = named ?? products[0];
  const page = PAGES.get(chosen.section) ?? findings;
  const isSamePage = shown?.product === product && shown.page === page;
  if (!isSamePage) unfolded.clear();
  const key = isSamePage && view.contains(used) ? used.dataset.key : null;
  const top = used?.getBoundingClientRect().top;

  evidence.hidden = chosen.section !== "evidence";
  view.replaceChildren(...present([
    chosen.product && !named && h("p.note", "The link names a product that is not on this page."),
    evidence.hidden && header(product),
    page(product, chosen),
  ]));
  view.querySelectorAll(".listing:has(tbody)").forEach(enlivenTable);
  document.title = `${product.title}: what the reviews say`;
  if (picker) picker.lastChild.value = product.name ?? "";
  for (const link of menu.children) link.href = at(link.dataset.section);

  const again = [...view.querySelectorAll("[data-key]")].find((element) => element.dataset.key === key);
  if (again) {
    again.focus({ preventScroll: true });
    scrollBy(0, again.getBoundingClientRect().top - top);
    if (!key.startsWith("theme")) document.getElementById("explanation")?.scrollIntoView({ block: "nearest" });
  } else {
    arrive(page === findings && chosen.section !== "problems" ? chosen.section : null, shown !== null && !(picker && picker.contains(used)));
  }
  [shown, used] = [{ product, page }, null];
  markMenu();
}

/** Go to the open row, or else to a section of the findings, or else to the top. */
function arrive(section, takesFocus) {
  const target = view.querySelector(".open > .row") ?? view.querySelector("#explanation h3") ?? document.getElementById(section)?.querySelector("h2");
  scrollTo(0, 0);
  if (target?.matches("h3")) target.parentNode.scrollIntoView({ block: "nearest" });
  else if (target) target.scrollIntoView();
  const focused = target || (evidence.hidden ? view : evidence).querySelector("h1");
  if (!focused.href) focused.tabIndex = -1;
  if (takesFocus) focused.focus({ preventScroll: true });
}

function markMenu() {
  let current = address().section;
  if (shown.page === findings) {
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 2;
    const tops = [...view.querySelectorAll("section")].map((section) => [section.id, section.getBoundingClientRect().top]);
    const isAskedForInView = isAtEnd && tops.some(([id, top]) => id === current && top > 0);
    if (!isAskedForInView) current = tops.findLast(([id, top]) => top < 160 && MENU.some(([listed]) => listed === id))?.[0] ?? "problems";
  }
  for (const link of menu.children) {
    if (link.dataset.section === current) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

document.body.classList.toggle("leftward", direction(reviews.slice(0, 40).map(({ text }) => text.slice(0, 10)).join("")) === "rtl");
document.querySelector("nav").append(...present([picker, menu]));
evidence.querySelectorAll(".listing:has(tbody)").forEach(enlivenTable);
addEventListener("change", ({ target }) => (used = target.closest("select")), true);
addEventListener("click", ({ target }) => (used = target.closest("a") ?? target.closest("select")), true);
// A link to the address that is already open fires no hashchange, though the reader may have scrolled away.
menu.addEventListener("click", ({ target }) => target.hash === location.hash && show());
addEventListener("hashchange", show);
addEventListener("scroll", markMenu, { passive: true });
history.scrollRestoration = "manual";
show();
