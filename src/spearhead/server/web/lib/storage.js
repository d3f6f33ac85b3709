/** What this browser remembers. Without storage, the page works and simply forgets. */

/** @template {object} Value @param {string} name @param {Value} defaults @returns {Value} */
export function recall(name, defaults) {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(`spearhead.${name}`) ?? "{}") };
  } catch {
    return defaults;
  }
}

/** @param {string} name @param {object} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`spearhead.${name}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`The browser would not store the ${name}.`, error);
  }
}
