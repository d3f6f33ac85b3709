/** Our own line icons, each drawn in a 24 by 24 box. */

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

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}
