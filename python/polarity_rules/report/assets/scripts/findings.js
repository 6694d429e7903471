// The page's lead: the problems, what is rising, and what people ask for and praise.

const KINDS = {
  complaint: { section: "problems", noun: "problem", plural: "problems", step: 8 },
  request: { section: "requests", noun: "request", plural: "requests", step: 5, title: "What people ask for" },
  praise: { section: "praise", noun: "praise", plural: "praise", step: 5, title: "What people praise" },
  question: { section: "questions", noun: "question", plural: "questions", step: 3, title: "What people ask about" },
  topic: { section: "topics", noun: "topic", plural: "topics", step: 8, title: "What people talk about" },
};

const themeName = (theme) => h("b.name", { dir: direction(themes[theme].name), lang: figures.language }, themes[theme].name);
const badge = (text, kind = "plain") => h(`span.badge.${kind}`, text);
const copiesBadge = (row) => row.copies > 0 && badge(`${number(row.copies)} are one text`);
const subject = (theme, badges, ...below) =>
  h("span.subject", h("span.title", themeName(theme), present([badges]).map((each) => [" ", each])), below);

/** A line that opens, by a change of address, into what `details` makes. */
function opening({ key, isOpen, open, close }, cells, details) {
  const attributes = { href: isOpen ? close : open, "aria-expanded": isOpen, "data-key": key, draggable: false };
  return h(isOpen ? "div.finding.open" : "div.finding", h("a.row", attributes, cells), isOpen && h("div.details", details()));
}

/** Two shares on one scale, each as `[label, share, kind]`. */
const twoBars = (longest, ...sides) =>
  h("span.two-bars", sides.map(([label, share, kind]) => [h("small", bdi(label)), bar(share / longest, kind), h("span", percent(share))]));

function themeDetails(product, row) {
  const { theme } = row;
  const owners = product.isAll ? products.slice(1).filter((each) => each.count(theme)).sort((a, b) => b.count(theme) - a.count(theme)) : [];
  const rises = product.rises.filter((rise) => rise.theme === theme);
  const { id, kind } = themes[theme];
  const links = (title, items) => items.length > 0 && h("p.links", h("span", title), items);
  return [
    h("p.facts", dotted(
      h("span", h("b", number(row.reviews)), ` of ${counted(product.reviews, "review")}`),
      row.stars != null && h("span", "they give ", h("b", rating(row.stars)), " on average"),
      h("a", { href: at("reviews", { theme: id }) }, "Search these reviews"))),
    themeChart(product, theme),
    links("Most in", owners.slice(0, 5).map((each) =>
      h("a.chip", { href: hashOf({ product: each.name, section: KINDS[kind].section, theme: id }) }, bdi(each.name), ` · ${number(each.count(theme))}`))),
    links("Rose", rises.slice(0, 8).map((rise) => h("a.chip", { href: at("timeline", { rise: rise.id }) }, riseDates(rise)))),
    reviewList(product, theme, product.held, row.reviews, id),
  ];
}

function themeList(product, kind, chosen) {
  const { section, step } = KINDS[kind];
  const rows = product.listed(kind);
  const isCosted = kind === "complaint" && rows[0].lost != null;
  const size = (row) => (isCosted ? row.lost : row.reviews);
  const longest = largest(rows.map(size));
  const rising = new Set(product.rises.filter((rise) => !rise.ended_on).map((rise) => rise.theme));
  const hasLines = (product.runs ??= runs(product)).length > 1;
  const isOpen = (row) => chosen.theme === themes[row.theme].id;
  const draw = (row) => {
    const { id } = themes[row.theme];
    const share = percent(row.reviews / product.reviews);
    return opening({ key: `theme ${id}`, isOpen: isOpen(row), open: at(section, { theme: id }), close: at(section) }, [
      subject(row.theme, [rising.has(row.theme) && badge("Rising", "complaint"), copiesBadge(row)], quote(row.theme, product.held)),
      h("span.size", h("b", isCosted ? `${row.lost.toFixed(longest < 0.1 ? 3 : 2)}★` : share), bar(size(row) / longest, kind),
        h("small", counted(row.reviews, "review"), isCosted && ` · ${share}`)),
      hasLines && sparkline(product, row.theme),
    ], () => themeDetails(product, row));
  };
  const ends = () => [product.first_day, product.last_day].map((day) => h("span", (product.grain === "month" ? shortMonthName : shortDayName)(day)));
  return h(hasLines ? "div.card.findings" : "div.card.findings.unlined",
    h("p.titles", { "aria-hidden": true }, h("span", "In customers’ words"), h("span", isCosted ? "Stars lost" : "Share of reviews"), hasLines && h("span.ends", ends())),
    unfolding(section, rows, draw, step, rows.findIndex(isOpen) + 1));
}

function themeSection(product, kind, chosen, title = KINDS[kind].title, lead = null) {
  const { section, plural } = KINDS[kind];
  const isFound = product.listed(kind).length > 0;
  const absence = figures.unsought[kind] ?? `No recurring ${plural} ${kind === "praise" ? "was" : "were"} found in ${counted(product.reviews, "review")}. A theme takes several reviews that say the same thing.`;
  return h("section", { id: section }, heading(title, isFound && lead), isFound ? themeList(product, kind, chosen) : empty(absence));
}

function problemsSection(product, chosen) {
  const rows = product.listed("complaint");
  const lead = product.rated
    ? [
        "“Stars lost” is how much higher the average rating would be if those who raise a problem rated like those who raise none",
        product.baseline != null && ` (${rating(product.baseline)})`, ". ",
        rows.length > 1 && `These ${rows.length} cost ${rating(sum(rows, (row) => row.lost), 2)} together`,
        rows.length > 1 && [product.explained != null && `, and come up in ${percent(product.explained)} of the unhappy reviews`, "."],
      ]
    : "These reviews have no ratings, so problems are ranked by how many raise them.";
  return themeSection(product, "complaint", chosen, product.rated ? "The costliest problems" : "The commonest problems", lead);
}

function risingSection(product, chosen) {
  const lasting = product.rises.filter((rise) => !rise.ended_on).sort((a, b) => b.z - a.z);
  const eased = product.rises.length - lasting.length;
  const earlier = eased > 0 && [" ", h("a", { href: at("timeline") }, `See ${counted(eased, "earlier rise")}.`)];
  const absence = !product.periods.length
    ? "These reviews have no dates, so rises could not be looked for."
    : (figures.unsought.complaint ?? [`No complaint was rising by more than chance explains, as of ${dayName(product.last_day)}.`, earlier]);
  return h("section", { id: "rising" },
    heading("What is rising now", lasting.length > 0 && [`Complaints that grew by more than chance explains, and had not eased by ${product.isAll ? "their product’s latest review" : dayName(product.last_day)}.`, earlier]),
    lasting.length ? riseList(product, lasting, "rising", chosen) : empty(absence));
}

function findings(product, chosen) {
  const ifAny = (kind) => product.listed(kind).length > 0 && themeSection(product, kind, chosen);
  return [
    ifAny("topic"),
    problemsSection(product, chosen),
    risingSection(product, chosen),
    themeSection(product, "request", chosen),
    themeSection(product, "praise", chosen),
    ifAny("question"),
  ];
}
