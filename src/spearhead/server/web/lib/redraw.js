/**
 * Keeps the reader's place through a redraw: the focus, the text being typed, what is scrolled and
 * what is unfolded. Each passes to the new element of the same name, inside parts that have the same
 * `data-key` or `aria-label`. So a part that is given another key starts afresh.
 */

/** What the reader has scrolled or unfolded. To search for it would force a layout.
 * @type {Set<Element>} */
const handled = new Set();

/** @param {Event} event */
function noteHandling({ type, target }) {
  if (!(target instanceof Element)) return;
  const element = type === "scroll" ? target : target.closest("summary")?.parentElement;
  if (element) handled.add(element);
}

for (const type of ["scroll", "click"])
  globalThis.document?.addEventListener(type, noteHandling, { capture: true, passive: true });

/** @param {Element} root @param {() => void} redraw Replaces what is inside `root`. */
export function keepingPlace(root, redraw) {
  if (!root.isConnected) return redraw();
  const inside = (/** @type {Element} */ element) => element !== root && root.contains(element);
  const focused = document.activeElement;
  for (const element of handled) if (!element.isConnected) handled.delete(element);
  const restorers = [...handled].filter(inside).map((element) => keepView(root, element));
  if (focused && inside(focused)) restorers.push(keepFocus(root, focused));
  redraw();
  for (const restore of restorers) restore();
}

/** @param {Element} root @param {Element} old */
function keepView(root, old) {
  const [find, { scrollTop, scrollLeft }] = [successor(root, old), old];
  return () => {
    const next = find();
    if (!next) return;
    if (old instanceof HTMLDetailsElement) next.toggleAttribute("open", old.open);
    next.scrollTo(scrollLeft, scrollTop);
    handled.add(next);
  };
}

/** With no successor, the focus stays in the part that was redrawn, where Tab goes on from.
 * @param {Element} root @param {Element} old */
function keepFocus(root, old) {
  const find = successor(root, old);
  return () => {
    const next = find();
    if (isField(old) && isField(next)) keepTyping(old, next);
    if (next && takesFocus(next)) return;
    if (root === document.body) return;
    if (!root.hasAttribute("tabindex")) root.setAttribute("tabindex", "-1");
    takesFocus(root);
  };
}

/** @param {Element} element */
function takesFocus(element) {
  /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  return document.activeElement === element;
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @param {Element | undefined} element @returns {element is Field} */
const isField = (element) =>
  element?.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])") ?? false;

/** A value that the page has newly given to the field wins. @param {Field} old @param {Field} next */
function keepTyping(old, next) {
  if (next.value === old.defaultValue) next.value = old.value;
  if (old.selectionStart !== null) next.setSelectionRange(old.selectionStart, old.selectionEnd);
}

/** A way to find, after the redraw, what stands for an element.
 * @param {Element} root @param {Element} old @returns {() => Element | undefined} */
function successor(root, old) {
  const name = nameOf(root, old);
  const namesakes = () =>
    [...root.getElementsByTagName(old.localName)].filter((each) => nameOf(root, each) === name);
  const place = namesakes().indexOf(old);
  return () => (root.contains(old) ? old : namesakes()[place]);
}

/** @param {Element} root @param {Element} element */
function nameOf(root, element) {
  const keys = [];
  for (let part = element; part !== root; part = part.parentElement ?? root)
    keys.push(part.getAttribute("data-key") ?? part.getAttribute("aria-label"));
  // A count in a caption may change while the control stays the same.
  const own = keys[0] ?? captionOf(element)?.replace(/\d+/g, "");
  return [own, ...keys.slice(1).filter(Boolean)].join("/");
}

/** @param {Element} element */
function captionOf(element) {
  if (element.matches("button, a, summary")) return element.textContent;
  if (element.matches("details")) return element.firstElementChild?.textContent;
  return element.closest("label")?.querySelector("span")?.textContent ?? element.classList[0];
}
