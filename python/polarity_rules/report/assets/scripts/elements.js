// Make elements. Strings only ever become text nodes, so nothing in a review is read as markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

/** `h("p.note", {id: "x"}, "text", child)`. The attributes may be left out. */
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  return filled(document.createElement(tag), { class: classes.join(" ") || null, ...attributes }, rest);
}

const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const bdi = (text) => h("bdi", text);
const dotted = (...parts) => h("span.dotted", present(parts).map((part) => [h("span", part), " "]));
const empty = (...text) => h("p.card.empty", text);
const heading = (title, ...lead) => [h("h2", { tabindex: -1 }, title), present(lead).length > 0 && h("p.lead", lead)];

/** A labelled list of `[value, text]` options. */
function choice(label, options, chosen, choose) {
  const attributes = { "data-key": label, onchange: (event) => choose(event.target.value) };
  const select = h("select", attributes, options.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
  return h("label", h("span", label), select);
}

// How far each list is unfolded, so that opening a row does not fold its list again.
const unfolded = new Map();

/** A list that shows its first items, and hands the keyboard to the first that "Show more" adds. */
function unfolding(key, items, draw, step, least = 0) {
  const list = h("ul.list");
  const status = h("span");
  const more = h("button.more", { type: "button" }, "Show more");
  const showUpTo = (limit) => {
    const first = list.children.length;
    list.append(...items.slice(first, limit).map((item, place) => h("li", { tabindex: -1 }, draw(item, first + place))));
    status.textContent = `${number(list.children.length)} of ${number(items.length)}`;
    more.parentNode.hidden = list.children.length === items.length;
    return list.children[first];
  };
  more.addEventListener("click", () => {
    unfolded.set(key, list.children.length + 2 * step);
    handFocusTo(showUpTo(unfolded.get(key)));
  });
  const whole = h("div", list, h("p.foot", status, more));
  showUpTo(Math.max(step, least, unfolded.get(key) ?? 0));
  return whole;
}

function handFocusTo(row) {
  row.tabIndex = -1;
  (row.querySelector("a") ?? row).focus();
}
