/** What the study pages share: the navigation, and a message if one cannot be shown. */

import { fill, html } from "../lib/dom.js";
import { navigation } from "../lib/navigation.js";
import { messageOf } from "../lib/words.js";

/** @param {unknown} error */
export const problem = (error) => html("p", { class: "problem", role: "alert" }, messageOf(error));

/** @param {(show: (page: HTMLElement) => void) => Promise<void>} build */
export function showPage(build) {
  /** @param {HTMLElement} page */
  const show = (page) => fill(document.body, navigation(), page);
  return build(show).catch((error) => show(html("main", { class: "page" }, problem(error))));
}

/** @param {string} army */
export const sheetAddress = (army) => `/study/army.html?army=${encodeURIComponent(army)}`;
