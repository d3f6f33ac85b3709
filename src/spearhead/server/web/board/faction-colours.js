/** Dressing the page in the armies' colours. As in chess, one side is light and the other dark. */

import { html } from "../lib/dom.js";
import { emblem } from "./emblems.js";

/** @import { Heraldry } from "../protocol.js" */

/** Give the stylesheet's `.player-0` and the like their colours. @param {Heraldry[]} armies */
export function wearColours(armies) {
  for (const player of [0, 1, 2, 3])
    setColours(document.documentElement, armies[player]?.colours ?? ["", ""], `-${player}`);
}

/** The classes that dress a thing as a player's. @param {{side: number, player: number}} owner */
export const wornBy = ({ side, player }) => `side-${side} player-${player}`;

/** An army's emblem on a shield. @param {Heraldry} army @param {number} side */
export function crest(army, side) {
  const shield = html("span", { class: `crest side-${side}` }, emblem(army.emblem));
  return setColours(shield, army.colours);
}

/** @template {HTMLElement} Target
 * @param {Target} element @param {string[]} colours */
export function setColours(element, [bright, deep], suffix = "") {
  element.style.setProperty(`--bright${suffix}`, bright);
  element.style.setProperty(`--deep${suffix}`, deep);
  return element;
}
