// The table of products, each of which opens.

function productsSection(product) {
  const listed = products.slice(1);
  const isRated = products[0].rated > 0;
  const row = (each) => h("tr", { "data-search": each.name, "aria-current": each === product || null },
    h("td.name", h("a", { href: hashOf({ product: each.name }) }, bdi(each.name))),
    figureCell(each.reviews, number),
    isRated && figureCell(each.stars, (stars) => stars.toFixed(1)),
    figures.is_scored && figureCell(each.negative / each.reviews, percent, "optional"),
    h("td.chips", each.worst.map((theme) => h("a.chip", { href: hashOf({ product: each.name, section: "problems", theme: themes[theme].id }) }, bdi(themes[theme].name)))));
  const titles = [["Product"], ["Reviews", "number"], isRated && ["Stars", "number"], figures.is_scored && ["Negative texts", "number.optional"], [isRated ? "Costliest problems" : "Commonest problems", "chips"]];
  return h("section", { id: "products" },
    h("div.heading", h("h2", { tabindex: -1 }, "The products"), h("input", { type: "search", dir: "auto", placeholder: "Search the products", "aria-label": "Search the products" })),
    h("p.lead", !product.isAll && "This section does not follow the product that you picked. ",
      figures.product_count > listed.length ? `These are the ${number(listed.length)} most reviewed of ${number(figures.product_count)} products.` : "The most reviewed come first."),
    table("product-list", titles, listed.map(row), 20));
}
