/** Our own line icons and unit emblems, each drawn in a 24 by 24 box. */

import { svg } from "./dom.js";

const ICONS = {
  spear: "M12 1 17 12 13 15V23H11V15L7 12Z",
  ruler: "M3 16 16 3 21 8 8 21ZM7 12l2 2M10 9l2 2M13 6l2 2",
  plus: "M12 5V19M5 12H19",
  minus: "M5 12H19",
  fit: "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
  undo: "M8 5 3 10 8 15M3 10H15a5 5 0 0 1 0 10H11",
  hint: "M9 18H15M10 21H14M9 15C3 10 7 3 12 3S21 10 15 15Z",
  settings: "M4 7H20M4 17H20M9 4V10M15 14V20",
  link: "M10 14 14 10M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  left: "M4 4V10H10M4 10A8 8 0 1 1 6 17",
  right: "M20 4V10H14M20 10A8 8 0 1 0 18 17",
  names: "M4 6H20V16H13L9 20V16H4ZM8 11H16",
  first: "M6 5V19M18 5 9 12 18 19Z",
  back: "M15 5 8 12 15 19",
  forward: "M9 5 16 12 9 19",
  last: "M18 5V19M6 5 15 12 6 19Z",
  play: "M7 4 20 12 7 20Z",
  pause: "M8 5V19M16 5V19",
};

export const EMBLEMS = {
  crown: "M2 6 8 11 12 3 16 11 22 6 19 17H5ZM5 18.5H19V21H5Z",
  star: "M12 1 15 9 23 9 16.5 14 19 22 12 17.5 5 22 7.5 14 1 9 9 9Z",
  sword: "M12 0 14.5 4V14H18V16.5H13.3V20L14.5 22 12 24 9.5 22 10.7 20V16.5H6V14H9.5V4Z",
  shield: "M12 2 21 5C21 14 18 19 12 23 6 19 3 14 3 5ZM12 5V19.5C16 16 18 13 18.3 7Z",
  axe: "M10.7 1H13.3V5C16 5 18 4 19 2 23 6 23 11 19 15 18 12 16 11 13.3 11V23H10.7V10L5 8 10.7 6Z",
  banner: "M5 1H7.5V3H21L17 8.5 21 14H7.5V23H5Z",
  bow: "M7 1C20 6 20 18 7 23L6.5 21C16 16 16 8 6.5 3ZM1 11H18V8.5L24 12 18 15.5V13H1ZM6 2H7.2V22H6Z",
  horse: "M5 22C5 16 11 15 11 11L6 13 3 11 9 4V1L12 3C19 4 21 12 20 22Z",
  claws:
    "M7 2C8 9 6 15 2 19 2 12 3 7 7 2ZM14 1C15 10 13 18 8 23 8 15 10 7 14 1ZM21 4C22 11 20 18 15 22 16 15 17 9 21 4Z",
  wheel:
    "M10 1H14L15 5 19 3.5 22 7 19.5 10 23 12 22 16 18 16 18 21 14 22.5 12 19 9 22.5 5.5 20.5 6 16 2 16 1 12 4.5 10 2.5 6.5 5.5 3.5 9 5ZM12 8.5a3.5 3.5 0 1 0 .01 0Z",
  wings:
    "M12 10C9 5 5 4 0 4 1 9 3 11 6 12 6 15 8 16 10 16L12 22 14 16C16 16 18 15 18 12 21 11 23 9 24 4 19 4 15 5 12 10Z",
  tower: "M4 2H8V5H10V2H14V5H16V2H20V9L18 11V22H14V17a2 2 0 0 0-4 0V22H6V11L4 9Z",
  rune: "M12 1 22 12 12 23 2 12ZM12 7 7.5 12 12 17 16.5 12Z",
};

/**
 * @typedef {keyof typeof ICONS} Icon
 * @typedef {keyof typeof EMBLEMS} Emblem
 */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}
