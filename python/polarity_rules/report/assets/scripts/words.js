// Put figures and dates into words.

const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const rating = (stars, digits = 1) => `${stars.toFixed(digits)}★`;

function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return `${(100 * share).toFixed(share > 0 && share < 0.0995 ? 1 : 0)}%`;
}

// Days are ISO strings, which sort as text and are read in UTC wherever the reader is.
const dateIn = (parts) => {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...parts });
  return (first, last = first) => format.formatRange(new Date(first), new Date(last));
};
const dayName = dateIn({ day: "numeric", month: "short", year: "numeric" });
const shortDayName = dateIn({ day: "numeric", month: "short" });
const monthName = dateIn({ month: "long", year: "numeric" });
const shortMonthName = dateIn({ month: "short", year: "numeric" });
const periodName = (day, grain) =>
  ({ day: dayName(day), week: `Week of ${dayName(day)}`, month: monthName(day) })[grain];

/** The way that most letters read. A browser would go by the first letter alone. */
function direction(text) {
  const letters = text.slice(0, 400).match(/\p{L}/gu) ?? [];
  const leftward = letters.filter((letter) => /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/.test(letter));
  return 2 * leftward.length > letters.length ? "rtl" : "ltr";
}

/** Capitals, accents, vowel marks and Arabic letter variants should not defeat a search. */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u0640'’]/gu, "")
    .replaceAll("ة", "ه")
    .replaceAll("ى", "ي")
    .replaceAll("ς", "σ")
    .replace(/\s+/g, " ");

const collator = new Intl.Collator("en", { numeric: true });
