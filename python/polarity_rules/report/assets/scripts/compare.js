// One product against a rival, or one version against another.

const [FEWEST_REVIEWS, FALSE_DISCOVERY_RATE, LEAST_RATIO] = [5, 0.05, 1.25];
const ENOUGH_TO_COMPARE = 30;

/** The macro rate_z, for x of n reviews against x0 of n0. There are too many pairs to work out beforehand. */
function rateZ(x, n, x0, n0) {
  const rate = (x + x0) / (n + n0);
  const term = (events, size) => (events > 0 ? events * Math.log(events / (size * rate)) : 0);
  return Math.sign(x - n * rate) * Math.sqrt(2 * Math.abs(term(x, n) + term(x0, n0)));
}

/** The themes in which two segments really differ, by the rule of `polarity compare`. A test holds them alike. */
function differences(one, other) {
  if (!one.reviews || !other.reviews) return [];
  const tested = [...new Set([...one.counts.keys(), ...other.counts.keys()])]
    .filter((theme) => one.count(theme) + other.count(theme) >= FEWEST_REVIEWS)
    .map((theme) => ({ theme, z: rateZ(one.count(theme), one.reviews, other.count(theme), other.reviews) }))
    .sort((a, b) => Math.abs(b.z) - Math.abs(a.z));
  // Benjamini and Hochberg's procedure.
  const last = tested.findLastIndex(({ z }, place) => Math.exp((-z * z) / 2) <= (FALSE_DISCOVERY_RATE * (place + 1)) / tested.length);
  return tested.slice(0, last + 1).filter(({ theme }) => {
    const shares = [one.share(theme), other.share(theme)];
    return Math.max(...shares) >= LEAST_RATIO * Math.min(...shares);
  });
}

/** Themes with their shares on two sides. Each opens into the reviews of the side that has more. */
function differenceList(product, key, listed, sides, chosen, badges = () => null) {
  const longest = largest(listed.flatMap((theme) => sides.map(({ segment }) => segment.share(theme))));
  const isOpen = (theme) => chosen.theme === themes[theme].id;
  const draw = (theme) => {
    const { id, kind } = themes[theme];
    const more = sides[0].segment.share(theme) > sides[1].segment.share(theme) ? sides[0] : sides[1];
    return opening({ key: `theme ${id}`, isOpen: isOpen(theme), open: here({ theme: id }), close: here({ theme: null }) }, [
      subject(theme, badges(theme), quote(theme, more.held)),
      h("span", twoBars(longest, ...sides.map((side) => [side.label, side.segment.share(theme), side === more ? kind : "faint"]))),
    ], () => [
      h("p.facts", dotted(sides.map(({ label, segment }) => h("span", bdi(label), ": ", h("b", number(segment.count(theme))), ` of ${counted(segment.reviews, "review")}`)))),
      more.isWithheld ? h("p.caption", "The page holds no reviews of other products.") : reviewList(more.product ?? product, theme, more.held, more.segment.count(theme), id),
    ]);
  };
  return unfolding(key, listed, draw, 5, listed.findIndex(isOpen) + 1);
}

function comparison(product, sides, chosen) {
  const [one, other] = sides;
  const found = differences(one.segment, other.segment);
  const side = ({ title, label, segment }) =>
    h("div.card.side", h(title ? "h3.titled" : "h3", bdi(title ?? label)), h("p.facts", dotted(
      segment.stars != null && h("b", rating(segment.stars, 2)), counted(segment.reviews, "review"),
      segment.first_day && shortMonthName(segment.first_day, segment.last_day))));
  const lists = Object.entries(KINDS).flatMap(([kind, { plural }]) =>
    [[one, 1], [other, -1]].map(([{ title, label }, sign]) => {
      const listed = found.filter(({ theme, z }) => themes[theme].kind === kind && z * sign > 0).map((row) => row.theme);
      return listed.length > 0 && h("div.card.findings.unlined.differences",
        h("h3", `More ${kind === "complaint" ? "complaints" : plural} in `, bdi(title ?? label)),
        differenceList(product, `${kind} ${sign}`, listed, sides, chosen));
    }));
  const isFew = Math.min(one.segment.reviews, other.segment.reviews) < ENOUGH_TO_COMPARE;
  return [
    h("div.pair", sides.map(side)),
    found.length ? lists : empty("No theme differs by more than chance explains.", isFew && " With so few reviews, only a very large difference would show."),
  ];
}

function rivalComparison(product, chosen) {
  const rivals = products.slice(1).filter((each) => each !== product).sort((a, b) => collator.compare(a.name, b.name));
  const rival = rivals.find(({ name }) => name === chosen.rival);
  const others = {
    label: "Others",
    title: "all other products",
    segment: figures.others ? new Segment(figures.others) : Segment.of([products[0]], [product]),
    product: products[0],
    held: reviews.filter((review) => review.product !== product.product),
    isWithheld: figures.others != null,
  };
  const sideOf = (each) => ({ label: each.title, segment: each, product: each, held: each.held });
  return {
    controls: rivals.length > 0 && choice("Rival", [["", "All other products"], ...rivals.map(({ name }) => [name, name])], rival?.name ?? "",
      (name) => go(at("compare", { rival: name }))),
    content: comparison(product, [sideOf(product), rival ? sideOf(rival) : others], chosen),
  };
}

function valueComparison(product, column, chosen) {
  const { name, is_version } = columns[column];
  const values = product.values(column);
  const sizeable = values.filter((each) => each.reviews >= ENOUGH_TO_COMPARE);
  const defaults = sizeable.length > 1 ? sizeable : values;
  const find = (wanted) => values.find(({ value }) => value === wanted);
  const one = find(chosen.one) ?? defaults[0];
  const other = find(chosen.other) ?? defaults[defaults.indexOf(one) + 1] ?? values.find((each) => each !== one);
  const link = (changes) => at("compare", { by: name, one: one.value, other: other.value, ...changes });
  const options = values.map(({ value, reviews }) => [value, `${value} (${counted(reviews, "review")})`]);
  const sideOf = (segment) => ({
    label: segment.value,
    title: `${name} ${segment.value}`,
    segment,
    held: product.held.filter((review) => review.values[column] === segment.value),
  });
  const isProblem = (theme) => themes[theme].kind === "complaint";
  const problems = (segment, before) => {
    const grown = before ? differences(segment, before).filter(({ theme, z }) => z > 0 && isProblem(theme)).map((each) => each.theme) : [];
    const commonest = [...segment.counts.keys()].filter(isProblem).sort((a, b) => segment.count(b) - segment.count(a));
    return [...new Set([...grown, ...commonest])].slice(0, 2).map((theme) =>
      h(grown.includes(theme) ? "span.chip.complaint" : "span.chip", grown.includes(theme) && "▲ ", bdi(themes[theme].name), ` · ${percent(segment.share(theme))}`));
  };
  const row = (segment, index) => h("tr",
    h("td.name", h("a", { href: link({ one: segment.value, other: (is_version && values[index + 1] || values.find((each) => each !== segment)).value }) }, bdi(segment.value))),
    isDated && h("td.number.optional", { "data-value": Date.parse(segment.first_day) || "" }, segment.first_day && dayName(segment.first_day)),
    figureCell(segment.reviews, number),
    product.rated > 0 && figureCell(segment.stars, (stars) => stars.toFixed(1)),
    h("td.chips", problems(segment, is_version && values[index + 1])));
  const titles = [[name], isDated && ["First review", "number.optional"], ["Reviews", "number"], product.rated > 0 && ["Stars", "number"], ["Main problems", "chips"]];
  return {
    controls: [
      choice("This", options, one.value, (value) => go(link({ one: value }))),
      choice("Against", options, other.value, (value) => go(link({ other: value }))),
    ],
    content: [
      comparison(product, [one, other].map(sideOf), chosen),
      h("div.heading", h("h2", "By ", bdi(name))),
      h("p.lead", is_version ? "The newest come first. ▲ marks a problem that clearly grew since the version before. Pick a version to compare the two." : "The commonest come first."),
      table("values", titles, values.map(row)),
    ],
  };
}

function compareSection(product, chosen) {
  const hasRivals = !product.isAll && (products.length > 1 || figures.others != null);
  const kept = [...columns.keys()].filter((column) => product.values(column).length > 1);
  const ways = [...(hasRivals ? [["", "Product"]] : []), ...kept.map((column) => [columns[column].name, columns[column].name.replace(/^./u, (first) => first.toUpperCase())])];
  const column = kept.find((each) => columns[each].name === chosen.by) ?? (hasRivals ? null : kept[0]);
  const pickOne = product.isAll && [
    `A rival${columns.some((each) => each.is_version) ? " or a version" : ""} is compared from one product’s side. `,
    h("span.links", products.slice(1, 9).map(({ name }) => h("a.chip", { href: hashOf({ product: name, section: "compare" }) }, bdi(name))),
      products.length > 9 && h("a.chip", { href: at("products") }, "All products…")),
  ];
  if (!ways.length) return h("section", { id: "compare" }, heading("Compare"), empty(pickOne || "These reviews have no rival and no versions to compare."));
  const { controls, content } = column == null ? rivalComparison(product, chosen) : valueComparison(product, column, chosen);
  return h("section", { id: "compare" },
    heading("Compare", "The share of reviews that raise each theme, where the two sides differ by more than chance explains."),
    h("div.controls", ways.length > 1 && choice("Compare by", ways, columns[column]?.name ?? "", (by) => go(at("compare", { by }))), controls),
    content,
    pickOne && empty(pickOne));
}
