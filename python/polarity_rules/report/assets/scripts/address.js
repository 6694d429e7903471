// The address holds all that the reader has chosen, so reload, Back and a sent link show the same.

const address = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const hashOf = (choices) =>
  `#${new URLSearchParams(Object.entries(choices).filter(([, value]) => value != null && value !== ""))}`;

/** The address with some choices changed. */
const here = (changes) => hashOf({ ...address(), ...changes });

/** The address of a section, which keeps only the product. */
const at = (section, choices = {}) => hashOf({ product: address().product, section, ...choices });

function go(hash) {
  location.hash = hash;
}
