// What happened when: the rating over time, each rise, and what set any period apart.

const USUAL_PERIODS = 6;
const WORST_PERIODS = 5;
const MOST_GROWN = 15;

const OUTCOMES = {
  open: "It has not eased.",
  eased: "It has eased.",
  worsened: "A steeper rise followed.",
  settled: "It never eased, and after a year became the usual level.",
};

const STATES = { open: ["Still open", "complaint"], eased: ["Eased"], worsened: ["Got worse"], settled: ["Never eased"] };

const riseDates = (rise) => (rise.ended_on ? dayName(rise.started_on, rise.ended_on) : `Since ${dayName(rise.started_on)}`);
const periodOptions = (product) =>
  product.periods.filter((period) => period.reviews).map(({ start }) => [start, periodName(start, product.grain)]).reverse();

function riseList(product, rises, section, chosen) {
  const longest = largest(rises.map((rise) => rise.reviews / rise.review_count));
  const isOpen = (rise) => chosen.rise === rise.id;
  const draw = (rise) => {
    const owner = products[rise.owner];
    const during = owner.held.filter((review) => review.day >= rise.started_on && review.day <= riseEnd(rise));
    const badges = [section === "timeline" && badge(...STATES[rise.status]), copiesBadge(rise)];
    return opening({ key: `rise ${rise.id}`, isOpen: isOpen(rise), open: at(section, { rise: rise.id }), close: at(section) }, [
      subject(rise.theme, badges,
        h("small.when", dotted(product.isAll && rise.owner > 0 && bdi(owner.name), riseDates(rise), rise.mostly && h("span", "mostly ", bdi(rise.mostly)))),
        quote(rise.theme, during)),
      h("span", twoBars(longest, [rise.ended_on ? "Then" : "Now", rise.reviews / rise.review_count, "complaint"], ["Before", rise.expected / rise.review_count, "faint"])),
      sparkline(owner, rise.theme),
    ], () => [
      h("p.facts", h("b", number(rise.reviews)), ` of ${counted(rise.review_count, "review")} raised it, where the time before would suggest `,
        h("b", rise.expected < 0.5 ? "none" : number(Math.round(rise.expected))), ". ", OUTCOMES[rise.status],
        rise.related && [" These reviews also say: ", bdi(rise.related), "."]),
      themeChart(owner, rise.theme),
      reviewList(owner, rise.theme, during, rise.reviews, rise.id),
    ]);
  };
  return h("div.card.findings",
    h("p.titles", { "aria-hidden": true }, h("span", "Complaint"), h("span", "Share of reviews"), h("span", "Over time")),
    unfolding(`rises ${section}`, rises, draw, section === "timeline" ? 10 : 5, rises.findIndex(isOpen) + 1));
}

/** The periods with reviews just before one, or just after the first. */
function usual(product, period) {
  const others = product.periods.filter((other) => other.reviews && other !== period);
  const before = others.filter((other) => other.start < period.start).slice(-USUAL_PERIODS);
  return Object.assign(Segment.of(before.length ? before : others.slice(0, USUAL_PERIODS)), { label: before.length ? "Before" : "After" });
}

/** Where the rating fell furthest below the usual, for the number of reviews behind it. */
function worstPeriods(product) {
  const fall = (period, other) => (product.rated ? other.stars - period.stars : period.negative / period.reviews - other.negative / other.reviews);
  const falls = product.periods.filter((period) => (product.rated ? period.rated : period.reviews)).map((period) => {
    const other = usual(product, period);
    return [period, other.label === "Before" ? fall(period, other) / Math.sqrt(1 / period.reviews + 1 / other.reviews) : 0];
  });
  // One fall is offered once, at its sharpest.
  const troughs = falls.filter(([, size], index) => size > 0 && size > (falls[index - 1]?.[1] ?? 0) && size >= (falls[index + 1]?.[1] ?? 0));
  return troughs.sort((a, b) => b[1] - a[1]).slice(0, WORST_PERIODS).map(([period]) => period);
}

function explanation(product, period, chosen) {
  const other = usual(product, period);
  const held = product.held.filter((review) => isWithin(review, period));
  const clear = new Set(differences(period, other).map((row) => row.theme));
  const gain = (theme) => period.share(theme) - other.share(theme);
  const grown = [...period.counts.keys()].filter((theme) => themes[theme].kind === "complaint" && gain(theme) > 0)
    .sort((a, b) => clear.has(b) - clear.has(a) || gain(b) - gain(a)).slice(0, MOST_GROWN);
  const against = (figure) => other.reviews > 0 && figure && `, against ${figure} in the ${product.grain}s ${other.label.toLowerCase()}`;
  const sides = [{ label: "Then", segment: period, held }, { label: other.label, segment: other }];
  const unhappy = held.filter((review) => (review.stars == null ? review.isNegative : review.stars < neutral));
  return h("div.card.findings.unlined.explanation", { id: "explanation" },
    h("h3", periodName(period.start, product.grain)),
    h("p.facts",
      period.rated > 0
        ? [h("b", rating(period.stars)), ` from ${counted(period.reviews, "review")}`, against(other.stars && rating(other.stars))]
        : figures.is_scored
          ? [h("b", percent(period.negative / period.reviews)), ` of ${counted(period.reviews, "review")} read as negative`, against(percent(other.negative / other.reviews))]
          : counted(period.reviews, "review"),
      ". ", h("a", { href: at("reviews", { period: period.start }) }, "Read the reviews")),
    grown.length
      ? [
          h("p.titles", { "aria-hidden": true }, h("span", "The complaints that grew most"), h("span", "Share of reviews")),
          differenceList(product, "grown", grown, sides, chosen, (theme) => !clear.has(theme) && badge("May be chance")),
        ]
      : [
          h("p.empty", figures.unsought.complaint ?? "No recurring complaint grew.", unhappy.length > 0 && " These are the unhappy reviews."),
          h("div.reviews", unfolding(`unhappy ${period.start}`, unhappy, (review) => reviewCard(product, review), 4)),
        ]);
}

function timelineSection(product, chosen) {
  if (!product.periods.length) return h("section", { id: "timeline" }, heading("Over time"), empty("These reviews have no dates."));
  const { grain, rises } = product;
  const period = product.periods.find(({ start, reviews }) => reviews && start === chosen.period);
  const worst = worstPeriods(product);
  const link = ({ start, rated, stars }) =>
    h("a.chip", { href: at("timeline", { period: start }), "data-key": `worst ${start}`, "aria-current": start === period?.start || null }, periodName(start, grain), rated > 0 && ` · ${rating(stars)}`);
  return [
    h("section", { id: "timeline" },
      heading("Over time", `Pick any ${grain} to see what set it apart`, rises.length > 0 && ", or a rise to read its reviews", "."),
      h("div.card", timelineChart(product),
        h("div.controls",
          choice(`Explain a ${grain}`, [["", "Choose…"], ...periodOptions(product)], period?.start ?? "", (start) => go(at("timeline", { period: start }))),
          worst.length > 0 && h("p.links", h("span", "Sharpest falls"), worst.map(link)))),
      period && explanation(product, period, chosen)),
    h("section", { id: "rises" },
      heading("Rises in complaints", rises.length > 0 && ["Each is measured against the time just before it. The latest come first.",
        product.rise_count > rises.length && ` These are the clearest ${number(rises.length)} of ${number(product.rise_count)}.`]),
      rises.length ? riseList(product, rises, "timeline", chosen) : empty(figures.unsought.complaint ?? "No complaint rose by more than chance explains.")),
  ];
}
