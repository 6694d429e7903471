// Small charts. The SVG is stretched to its box and the labels are HTML, so they fit any width.

// A share of fewer reviews than this is mostly noise, so a line joins periods until it has them.
const REVIEWS_PER_POINT = 25;

const place = (share) => `${(100 * share).toFixed(3)}%`;
const canvas = (...shapes) => svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, shapes);
const bar = (share, kind) => h("span.bar", h(`i.${kind}`, { style: { width: place(share || 0) } }));

/** Where a day falls along a product's periods, from 0 to 1. */
function along({ periods }, day) {
  const index = periods.findIndex((period) => day < period.end);
  if (index < 0) return 1;
  const [start, end] = [periods[index].start, periods[index].end].map(Date.parse);
  return (index + Math.max(0, (Date.parse(day) - start) / (end - start))) / periods.length;
}

/** Runs of periods with enough reviews each, as `{x, periods, reviews}`. */
function runs({ periods }) {
  const least = Math.min(REVIEWS_PER_POINT, sum(periods, (period) => period.reviews) / 6);
  const found = [];
  periods.forEach((period, index) => {
    if (!period.reviews) return;
    if (!found.length || found.at(-1).reviews >= least) found.push({ periods: [], reviews: 0, first: index });
    const run = found.at(-1);
    run.periods.push(period);
    run.reviews += period.reviews;
    run.x = (run.first + index + 1) / 2 / periods.length;
  });
  if (found.length > 1 && found.at(-1).reviews < least / 2) {
    const [last, run] = [found.pop(), found.at(-1)];
    Object.assign(run, { periods: [...run.periods, ...last.periods], reviews: run.reviews + last.reviews, x: (run.x + last.x) / 2 });
  }
  return found;
}

const shareLine = (product, theme) =>
  (product.runs ??= runs(product)).map((run) => [run.x, sum(run.periods, (period) => period.count(theme)) / run.reviews]);

/** A line through `[x, y]` points that run from 0 to 1. */
function line(points, kind, isFilled) {
  const path = points.map(([x, y]) => `${(100 * x).toFixed(2)},${(100 - 100 * y).toFixed(2)}`).join("L");
  const [left, right] = [points[0], points.at(-1)].map(([x]) => (100 * x).toFixed(2));
  return [
    isFilled && svg("path", { class: `area ${kind}`, d: `M${left},100L${path}L${right},100Z` }),
    svg("path", { class: `line ${kind}`, d: `M${path}${points.length > 1 ? "" : "h0"}` }),
  ];
}

function sparkline(product, theme) {
  const points = shareLine(product, theme);
  if (points.length < 2) return h("span.spark");
  const peak = largest(points.map(([, share]) => share));
  const label = `Its share of reviews over time. The peak is ${percent(peak)}, and the latest ${percent(points.at(-1)[1])}.`;
  const scaled = points.map(([x, share]) => [x, share / (peak || 1)]);
  return h("span.spark", { role: "img", "aria-label": label, title: label }, canvas(line(scaled, themes[theme].kind, true)));
}

/** The least round number that is at least a value, and whose half is round too. */
function ceiling(value) {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return unit * [1, 2, 4, 6, 8, 10].find((times) => unit * times >= value);
}

/** A box with a labelled rule at each `[height, label]`. */
const plot = (size, title, rules, ...shapes) => [
  h("p.plot-title", title),
  h(`div.plot.${size}`, rules.map(([height, label]) => h("span.rule", { style: { bottom: place(height) } }, h("span", label))), canvas(shapes)),
];

function timeAxis({ periods, grain }) {
  const isLong = grain === "month" && periods.length > 30;
  const name = isLong ? (day) => day.slice(0, 4) : grain === "month" ? shortMonthName : shortDayName;
  const marked = [...periods.entries()].filter(([, { start }]) => !isLong || start.slice(5, 7) === "01");
  const step = Math.ceil(marked.length / (isLong ? 6 : 4));
  const ticks = marked.filter(([index], order) => order % step === 0 && index / periods.length < 0.9);
  return h("div.axis", ticks.map(([index, { start }]) => h("span", { style: { left: place(index / periods.length) } }, name(start))));
}

/** A link over each period. The keyboard has the timeline's list of them instead. */
function periodLinks(product, describe, link) {
  const chosen = address().period;
  return h("div.periods", { "aria-hidden": true }, product.periods.map((period, index) => {
    if (!period.reviews) return h("span");
    const side = ["start", "middle", "end"][Math.floor((3 * index) / product.periods.length)];
    const attributes = { href: link(period), tabindex: -1, "data-key": `period ${period.start}` };
    return h(period.start === chosen ? "a.chosen" : "a", attributes,
      h(`span.tip.${side}`, h("b", periodName(period.start, product.grain)), describe(period)));
  }));
}

const riseEnd = (rise) => rise.ended_on ?? products[rise.owner].last_day;

function themeChart(product, theme) {
  const points = shareLine(product, theme);
  if (points.length < 2) return null;
  const top = Math.min(1, ceiling(largest(points.map(([, share]) => share))));
  const bands = product.rises.filter((rise) => rise.theme === theme).map((rise) => {
    const [from, to] = [rise.started_on, riseEnd(rise)].map((day) => 100 * along(product, day));
    return svg("rect", { class: "band", x: from, width: Math.max(to - from, 0.5), y: 0, height: 100 });
  });
  return h("div.chart",
    h("div.plots",
      plot("medium", `Share of reviews${bands.length ? ", with its rises shaded" : ""}`,
        [0, 0.5, 1].map((height) => [height, `${+(100 * height * top).toFixed(2)}%`]),
        bands, line(points.map(([x, share]) => [x, share / top]), themes[theme].kind, true)),
      periodLinks(product, (period) => `${number(period.count(theme))} of ${counted(period.reviews, "review")}`,
        (period) => at("reviews", { theme: themes[theme].id, period: period.start }))),
    timeAxis(product));
}

/** The rating, or else the share of negative texts, above the number of reviews. */
function timelineChart(product) {
  const { periods } = product;
  const isRated = product.rated > 0;
  const height = (period) => (isRated ? (period.stars - 1) / 4 : period.negative / period.reviews);
  const points = [...periods.entries()]
    .filter(([, period]) => (isRated ? period.rated : period.reviews))
    .map(([index, period]) => [(index + 0.5) / periods.length, height(period)]);
  const most = ceiling(largest(periods.map((period) => period.reviews)));
  const width = 100 / periods.length;
  const bars = periods.map(({ reviews }, index) =>
    svg("rect", { class: "volume", x: (index + 0.12) * width, width: 0.76 * width, y: 100 - (100 * reviews) / most, height: (100 * reviews) / most }));
  const rules = isRated ? [1, 2, 3, 4, 5].map((stars) => [(stars - 1) / 4, `${stars}★`]) : [0, 0.5, 1].map((share) => [share, percent(share)]);
  return h("div.chart",
    h("div.plots",
      (isRated || figures.is_scored) && points.length > 0 &&
        plot("tall", isRated ? "Average rating" : "Share of texts that read as negative", rules, line(points, "ink")),
      plot("short", "Reviews", [[0, "0"], [1, most.toLocaleString("en", { notation: "compact" })]], bars),
      periodLinks(product, (period) => [period.rated > 0 && `${rating(period.stars)} · `, counted(period.reviews, "review")],
        (period) => at("timeline", { period: period.start }))),
    timeAxis(product),
    riseLanes(product));
}

const [MOST_LANES, NAMED_RISES] = [8, 8];
// As a share of the narrowest chart that shows names.
const LETTER_WIDTH = 0.0075;

/** A mark from the start to the end of each rise. The sharpest are placed first and named, and others named where there is room. */
function riseLanes(product) {
  const lanes = [];
  product.rises.sort((a, b) => b.z - a.z).forEach((rise, order) => {
    const from = Math.min(along(product, rise.started_on), 0.99);
    const to = Math.max(along(product, riseEnd(rise)), from + 0.01);
    const nameWidth = 0.03 + LETTER_WIDTH * themes[rise.theme].name.replace(/[\u2e80-\ud7ff]/g, "__").length;
    const side = order < NAMED_RISES && (to + nameWidth <= 1 ? "after" : from >= nameWidth && "before");
    const [left, right] = [from - (side === "before") * nameWidth, to + (side === "after") * nameWidth + 0.002];
    let lane = lanes.find((marks) => marks.every((mark) => mark.right < left || right < mark.left));
    if (!lane && lanes.length < MOST_LANES) lanes.push((lane = []));
    lane?.push({ rise, from, to, side, left, right, nameWidth });
  });
  for (const marks of lanes) {
    for (const mark of marks) {
      const end = mark.to + mark.nameWidth;
      if (end <= 1 && marks.every((other) => other.from <= mark.from || end < other.left)) mark.side ||= "after";
    }
  }
  const mark = ({ rise, from, to, side }) =>
    h(`a.mark${rise.ended_on ? "" : ".lasting"}`,
      { href: at("timeline", { rise: rise.id }), tabindex: -1, style: { left: place(from), width: place(to - from) } },
      side && h(`bdi.${side}`, themes[rise.theme].name),
      h(`span.tip.${from < 0.33 ? "start" : to < 0.67 ? "middle" : "end"}`, h("b", bdi(themes[rise.theme].name)), riseDates(rise)));
  return lanes.length > 0 && h("div.lanes", { "aria-hidden": true },
    h("p.plot-title", "Rises in complaints", h("i.mark"), "earlier", h("i.mark.lasting"), "still open"),
    lanes.map((marks) => h("div.lane", marks.map(mark))));
}
