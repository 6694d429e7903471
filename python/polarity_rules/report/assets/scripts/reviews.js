// Quote reviews, show them whole, and search them.

const QUOTE_SIZE = 170;
const QUOTE_CANDIDATES = 100;
const REVIEW_SIZE = 520;

/** A review's statement of a theme, as `[theme, start, end, clarity]`. */
const markOf = (review, theme) => review.marks.find((mark) => mark[0] === theme);
const isWithin = (review, period) => review.day >= period.start && review.day < period.end;
const written = (tag, text, ...content) => h(tag, { dir: direction(text), lang: figures.language }, content);
const starsOf = ({ stars }) =>
  stars != null && h("span.stars", { role: "img", "aria-label": counted(stars, "star") }, "★".repeat(stars), h("i", "★".repeat(5 - stars)));

/** Those of some reviews that have a theme, the clearest first. */
function about(theme, some) {
  const clarities = some.filter((review) => markOf(review, theme)).map((review) => [review, markOf(review, theme)[3]]);
  return clarities.sort((a, b) => b[1] - a[1]).map(([review]) => review);
}

/** About `size` characters of a text around a stretch of it, cut at spaces. */
function around(text, start, end, size) {
  if (text.length <= 1.25 * size) return [0, text.length];
  const cut = (at, step) => {
    for (let tried = at; Math.abs(tried - at) < 20; tried += step) if (!text[tried] || /\s/.test(text[tried])) return tried;
    return /[\udc00-\udfff]/.test(text[at]) ? at + 1 : at;
  };
  const from = Math.max(0, Math.min(start - Math.max(0, Math.floor((size - end + start) / 3)), text.length - size));
  return [from < 20 ? 0 : Math.max(0, cut(from, -1)), Math.min(text.length, cut(from + size, 1))];
}

/** Part of a text, with `[start, end, kind]` stretches marked. */
function marked(text, stretches, [from, to]) {
  const pieces = [from > 0 && "…"];
  for (const [start, end, kind] of stretches.sort((a, b) => a[0] - b[0])) {
    if (end <= from || start >= to || start === end) continue;
    const [first, last] = [Math.max(start, from), Math.min(end, to)];
    pieces.push(text.slice(from, first), h(`mark.${kind}`, text.slice(first, last)));
    from = last;
  }
  return [pieces, text.slice(from, to), to < text.length && " …"];
}

/** Of a theme's clearest statements, the one that best stands alone: it echoes the name, and says more. */
function quote(theme, some) {
  const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = wordsOf(themes[theme].name);
  const candidates = about(theme, some).slice(0, QUOTE_CANDIDATES).map((review) => {
    const [, start, end, clarity] = markOf(review, theme);
    const statement = review.text.slice(start, end);
    const words = wordsOf(statement);
    const distinct = new Set(words);
    const echo = name.filter((word) => distinct.has(word)).length / (name.length || 1);
    const fullness = (Math.min(distinct.size, 10) / 10) * (distinct.size / (words.length || 1)) ** 2;
    return { statement, merit: clarity + (echo + fullness) / 2 };
  });
  const statement = candidates.filter((each) => each.statement).sort((a, b) => b.merit - a.merit)[0]?.statement;
  if (!statement) return null;
  return written("q", statement, marked(statement, [], around(statement, 0, 0, QUOTE_SIZE)));
}

/** Where the words of a search stand in a text. */
function matches(text, words) {
  if (!words.length) return [];
  let plain = "";
  const offsets = [];
  for (const { 0: letter, index } of text.matchAll(/\s+|./gsu)) {
    plain += folded(letter);
    while (offsets.length < plain.length) offsets.push(index);
  }
  return words.flatMap((word) => {
    const found = [];
    for (let start = plain.indexOf(word); start >= 0; start = plain.indexOf(word, start + word.length)) {
      found.push([offsets[start], offsets[start + word.length] ?? text.length, "context"]);
    }
    return found;
  });
}

function reviewCard(product, review, theme, words = []) {
  const { text } = review;
  const statement = markOf(review, theme);
  const stretches = words.length ? matches(text, words) : statement ? [[statement[1], statement[2], themes[theme].kind]] : [];
  const [start, end] = stretches[0] ?? [0, 0];
  const shown = around(text, start, end, REVIEW_SIZE);
  const body = written("p.text", text, marked(text, stretches, shown));
  const showWhole = ({ target }) => {
    body.replaceChildren(...present(marked(text, stretches, [0, text.length])));
    handFocusTo(body);
    target.remove();
  };
  const kept = review.values.map((value, column) => value != null && [bdi(columns[column].name), columns[column].is_version ? " " : ": ", bdi(value)]);
  return h("article.review",
    h("p.source", dotted(starsOf(review), review.day && dayName(review.day), product.isAll && review.product > 0 && bdi(products[review.product].name), ...kept.map((each) => each && h("span", each)))),
    body,
    shown[1] - shown[0] < text.length && h("button.whole", { type: "button", onclick: showWhole }, "Read the whole review"));
}

/** The reviews behind a figure, of which the page may hold only some. */
function reviewList(product, theme, some, total, key) {
  const found = about(theme, some);
  if (!found.length) return h("p.caption", "The page had no room for these reviews.");
  return [
    h("p.caption", found.length < total ? `The page holds ${number(found.length)} of these ${number(total)} reviews.` : `${counted(found.length, "review")}.`,
      found.length > 1 && " The clearest come first."),
    h("div.reviews", unfolding(`reviews ${key}`, found, (review) => reviewCard(product, review, theme), 6)),
  ];
}

const RATINGS = new Map([
  ["", ["Any", () => true]],
  ["low", [`1–${neutral - 1}★`, ({ stars }) => stars != null && stars < neutral]],
  ["high", [`${neutral + 1}–5★`, ({ stars }) => stars > neutral]],
  ...[1, 2, 3, 4, 5].map((wanted) => [`${wanted}`, [`${wanted}★`, ({ stars }) => stars === wanted]]),
]);

/** The words of a search, where those in quotation marks stay together. */
const searchWords = (typed) =>
  [...folded(typed).matchAll(/["“”]([^"“”]+)["“”]|[^\s"“”]+/g)].map((match) => match[1] ?? match[0]);

function reviewsSection(product, chosen) {
  const theme = themes.findIndex(({ id }) => id === chosen.theme);
  const period = product.periods.find(({ start }) => start === chosen.period);
  const tests = [(RATINGS.get(chosen.stars) ?? RATINGS.get(""))[1]];
  if (period) tests.push((review) => isWithin(review, period));
  if (theme >= 0) tests.push((review) => markOf(review, theme));
  const filter = (label, name, options) =>
    options.length > 1 && choice(label, options, options.some(([value]) => value === chosen[name]) ? chosen[name] : "", (value) => go(here({ [name]: value })));
  const keptFilters = columns.map(({ name }, column) => {
    const [values, wanted] = [product.values(column), chosen[`in.${name}`]];
    if (values.some(({ value }) => value === wanted)) tests.push((review) => review.values[column] === wanted);
    return filter(name, `in.${name}`, [["", "Any"], ...values.map(({ value }) => [value, value])]);
  });
  const candidates = product.held.filter((review) => tests.every((test) => test(review)));
  candidates.sort((a, b) => (b.day > a.day) - (b.day < a.day));

  const status = h("p.caption", { role: "status" });
  const results = h("div.card.results");
  const search = (typed) => {
    const words = searchWords(typed);
    const found = candidates.filter((review) => words.every((word) => (review.folded ??= folded(review.text)).includes(word)));
    status.textContent = found.length ? `${counted(found.length, "review")}${isDated ? ", the newest first" : ""}.` : "No review on this page matches.";
    results.hidden = !found.length;
    results.replaceChildren(unfolding(`found ${location.hash}`, found, (review) => reviewCard(product, review, theme, words), 20));
  };
  const input = h("input", { type: "search", dir: "auto", value: chosen.search, placeholder: "Words, or a “whole phrase”", "data-key": "search" });
  let waiting;
  input.addEventListener("input", () => {
    history.replaceState(null, "", here({ search: input.value }));
    clearTimeout(waiting);
    waiting = setTimeout(() => search(input.value), 120);
  });
  search(input.value);

  const themeOptions = [...product.counts].sort((a, b) => b[1] - a[1]).map(([each]) => [themes[each].id, `${themes[each].name} (${KINDS[themes[each].kind].noun})`]);
  return h("section", { id: "reviews" },
    heading("The reviews", product.held.length < product.reviews &&
      `The page holds ${number(product.held.length)} of the ${number(product.reviews)} reviews, chosen to illustrate its findings. A search here is no count of them all.`),
    h("div.controls",
      h("label.search", h("span", "Search"), input),
      filter("Theme", "theme", [["", "Any"], ...themeOptions]),
      product.rated > 0 && filter("Rating", "stars", [...RATINGS].map(([value, [text]]) => [value, text])),
      filter("When", "period", [["", "Any time"], ...periodOptions(product)]),
      keptFilters),
    status, results);
}
