// Unpack the figures and the reviews that the page holds, and find each product's.

async function unpacked(id) {
  const holder = document.getElementById(id);
  const encoded = holder.textContent;
  holder.remove();
  let bytes = Uint8Array.fromBase64?.(encoded);
  if (!bytes) {
    const letters = atob(encoded);
    bytes = new Uint8Array(letters.length);
    for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  }
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function grouped(items, key) {
  const groups = new Map();
  items.forEach((item, place) => {
    const name = key(item, place);
    if (groups.has(name)) groups.get(name).push(item);
    else groups.set(name, [item]);
  });
  return groups;
}

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const largest = (values) => values.reduce((a, b) => Math.max(a, b), 0);

/** Tables come as columns. This finds rows by one of them, and makes objects only of those asked for. */
function lookup(table, key) {
  const places = grouped([...table[key].keys()], (place) => table[key][place]);
  const columns = Object.entries(table);
  const row = (place) => Object.fromEntries(columns.map(([name, values]) => [name, values[place]]));
  return (value) => (places.get(value) ?? []).map(row);
}

const [figures, packedReviews] = await Promise.all(["figures-data", "reviews-data"].map(unpacked));
const { themes, columns, neutral } = figures;
const tables = {
  listed: lookup(figures.listed, "product"),
  rises: lookup(figures.rises, "product"),
  periods: lookup(figures.periods, "product"),
  values: lookup(figures.values, "product"),
  counts: lookup(figures.counts, "segment"),
};

/** Some reviews, such as a product's, a month's or a version's, and how many of them have each theme. */
class Segment {
  constructor(row) {
    Object.assign(this, row);
  }

  get counts() {
    return (this.found ??= new Map(tables.counts(this.segment).map((row) => [row.theme, row.reviews])));
  }

  count(theme) {
    return this.counts.get(theme) ?? 0;
  }

  share(theme) {
    return this.reviews ? this.count(theme) / this.reviews : 0;
  }

  /** The reviews of some segments together, less those of others. */
  static of(added, removed = []) {
    const total = (value) => sum(added, value) - sum(removed, value);
    const rated = total((each) => each.rated);
    const present = new Set(added.flatMap((each) => [...each.counts.keys()]));
    return new Segment({
      reviews: total((each) => each.reviews),
      negative: total((each) => each.negative),
      rated,
      stars: rated ? total((each) => each.rated * each.stars) / rated : null,
      found: new Map([...present].map((theme) => [theme, total((each) => each.count(theme))])),
    });
  }
}

const PERIOD_STEPS = { day: [0, 1], week: [0, 7], month: [1, 0] };

function nextPeriod(day, grain) {
  const [date, [months, days]] = [new Date(day), PERIOD_STEPS[grain]];
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

class Product extends Segment {
  get isAll() {
    return this.product === 0 && products.length > 1;
  }

  get title() {
    return this.isAll ? "All products" : (this.name ?? "These reviews");
  }

  get rises() {
    return tables.rises(this.product);
  }

  listed(kind) {
    return tables.listed(this.product).filter((row) => themes[row.theme].kind === kind);
  }

  /** Every period from the first to the last, those with no reviews too. `end` is the next one's start. */
  get periods() {
    if (this.filled) return this.filled;
    this.filled = [];
    for (const row of tables.periods(this.product)) {
      for (let start = this.filled.at(-1)?.end ?? row.start; start <= row.start; start = this.filled.at(-1).end) {
        const period = start === row.start ? row : { start, reviews: 0, rated: 0, negative: 0, stars: null };
        this.filled.push(new Segment({ ...period, end: nextPeriod(start, this.grain) }));
      }
    }
    return this.filled;
  }

  values(column) {
    return tables.values(this.product).filter((row) => row.kept === column).map((row) => new Segment(row));
  }

  /** Those of its reviews that the page holds. */
  get held() {
    return this.product === 0 ? reviews : (reviewsByProduct.get(this.product) ?? []);
  }
}

/** The first stands for all the reviews. */
const products = figures.products.map((row) => new Product(row));
const reviews = packedReviews.map(([product, day, stars, isNegative, values, text, marks]) => ({
  product, day, stars, isNegative, values, text, marks,
}));
const reviewsByProduct = grouped(reviews, (review) => review.product);
const isDated = products[0].periods.length > 0;
