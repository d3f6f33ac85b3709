/** Building elements. Text only ever becomes text nodes, so a name cannot turn into markup. */

import { keepingPlace } from "./redraw.js";
import { oneAtATime } from "./taps.js";

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {string | number | boolean | null | undefined | ((event: never) => unknown)} Attribute
 * @typedef {Record<string, Attribute>} Attributes `onclick` and the like add listeners.
 */

/**
 * An HTML element: `html("p", { class: "note" }, "Text")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * Set attributes. One that is false or missing is removed.
 * @template {Element} Target
 * @param {Target} element @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return element;
}

/**
 * Replace an element's children, keeping the reader's place among them (see redraw.js). Those that
 * are false or missing are left out.
 * @template {Element} Target
 * @param {Target} element @param {...Child} children
 */
export function fill(element, ...children) {
  const kept = children.flat(2).filter((child) => child || child === 0);
  const nodes = kept.map((child) => (child instanceof Node ? child : String(child)));
  keepingPlace(element, () => element.replaceChildren(...nodes));
  return element;
}

/** @param {Child} label @param {() => unknown} action @param {Attributes} [attributes] */
export function button(label, action, attributes = {}) {
  return html("button", { type: "button", onclick: oneAtATime(action), ...attributes }, label);
}

/** A control with its caption. @param {string} caption @param {Child} control */
export function field(caption, control) {
  return html("label", { class: "field" }, html("span", {}, caption), control);
}

/**
 * @param {[value: string, label: string][]} options @param {string} chosen
 * @param {(value: string) => unknown} changed @param {Attributes} [attributes]
 */
export function select(options, chosen, changed, attributes = {}) {
  const element = html(
    "select",
    attributes,
    options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
  element.addEventListener("change", () => changed(element.value));
  return element;
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} changed */
export function checkbox(label, checked, changed) {
  const box = html("input", { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return html("label", { class: "check" }, box, html("span", {}, label));
}

/** A class list from the names that apply. @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
