/** The table. It holds no rules: it draws a scene and reports what the player does to it. */

import { button, fill, html, svg } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Camera } from "./camera.js";
import { wearColours } from "./faction-colours.js";
import { Gestures } from "./gestures.js";
import { measure } from "./ruler.js";
import { emptyScene } from "./scene.js";
import { ground, patterns, places } from "./scenery.js";
import { namesFit, tags } from "./tags.js";
import { allTokens } from "./tokens.js";

/**
 * @import { Forecast } from "../protocol.js"
 * @import { Handlers } from "./gestures.js"
 * @import { Scene } from "./scene.js"
 */

export class Board {
  scene = emptyScene();
  /** From the bottom up. `zones` and `proposal` belong to the pending decision. */
  layers = {
    ground: svg("g"),
    places: svg("g"),
    zones: svg("g", { class: "zones" }),
    units: svg("g"),
    tags: svg("g"),
    proposal: svg("g"),
    objectiveTags: svg("g", { class: "objective-tags" }),
    effects: svg("g", { class: "effects" }),
    ruler: svg("g", { class: "effects" }),
  };
  #world = svg("g", { class: "world" }, Object.values(this.layers));
  picture = svg("svg", { role: "group", "aria-label": "The battlefield" }, patterns(), this.#world);
  camera = new Camera(this.picture, this.#world, () => this.#drawTags());
  /** @type {Forecast["control"]} */ #forecast = {};
  /** @type {Record<string, string[]>} */ #marked = {};
  /** @type {Map<string, string>} */ #drawn = new Map();
  /** @type {boolean | undefined} */ #names;
  #measuring = false;
  #rulerButton = tool("ruler", "Ruler (R)", () => this.toggleRuler());

  /** @param {Partial<Omit<Handlers, "hover">>} handlers */
  constructor({ tap, grab }) {
    new Gestures(this.camera, {
      tap: (touch) => tap?.(touch),
      grab: (touch) => (this.#measuring ? measure(this, touch) : grab?.(touch)),
      hover: (key) => this.mark("hovered", key ? [key] : []),
    });
    const tools = [
      this.#rulerButton,
      tool("names", "Unit names (N)", () => this.toggleNames()),
      tool("plus", "Zoom in (+)", () => this.camera.zoom(1.4)),
      tool("minus", "Zoom out (−)", () => this.camera.zoom(1 / 1.4)),
      tool("fit", "Whole table (0)", () => this.camera.fit()),
    ];
    this.tools = html("div", { class: "tools" }, tools);
    this.element = html("div", { class: "board" }, this.picture, this.tools);
  }

  /** Draw a scene, leaving alone the parts that have not changed. @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    const { field, figures } = scene;
    if (this.#changed("armies", scene.armies)) wearColours(scene.armies);
    if (this.#changed("ground", [field.realm, field.table])) {
      fill(this.layers.ground, ground(field));
      this.camera.frame(field.table);
    }
    const redrawn = this.#changed("places", [field, scene.control, scene.marks, this.#forecast]);
    if (redrawn) fill(this.layers.places, places(scene, this.#forecast));
    const standing = [...figures.values()].filter((figure) => figure.models.size);
    const summary = standing.map((figure) => [figure, [...figure.models]]);
    if (this.#changed("units", summary)) {
      fill(this.layers.units, allTokens(standing));
      this.#drawTags();
    } else if (redrawn) this.#drawTags();
  }

  /** Show who would control each objective. @param {Forecast["control"]} control */
  forecast(control) {
    this.#forecast = control;
    this.show(this.scene);
  }

  /** Give a style to just these units, models or places. @param {string} style @param {string[]} keys */
  mark(style, keys) {
    if (String(keys) === String(this.#marked[style])) return;
    this.#marked[style] = keys;
    if (["selected", "pointed"].includes(style)) this.#drawTags();
    this.#applyMarks();
  }

  /** Remove all that a decision drew. */
  clear() {
    fill(this.layers.zones);
    fill(this.layers.proposal);
    for (const style of ["ready", "pickable", "chosen", "leaving", "pointed"]) this.mark(style, []);
  }

  toggleRuler() {
    this.#measuring = !this.#measuring;
    this.#rulerButton.setAttribute("aria-pressed", String(this.#measuring));
    this.picture.classList.toggle("measuring", this.#measuring);
    fill(this.layers.ruler);
  }

  toggleNames() {
    this.#names = !(this.#names ?? namesFit(this.camera));
    this.#drawTags();
  }

  /** The board's own keys. @returns {Record<string, () => void>} */
  get keys() {
    const closer = () => this.camera.zoom(1.4);
    return {
      r: () => this.toggleRuler(),
      n: () => this.toggleNames(),
      "+": closer,
      "=": closer,
      "-": () => this.camera.zoom(1 / 1.4),
      0: () => this.camera.fit(),
      ArrowLeft: () => this.camera.pan(-1, 0),
      ArrowRight: () => this.camera.pan(1, 0),
      ArrowUp: () => this.camera.pan(0, -1),
      ArrowDown: () => this.camera.pan(0, 1),
    };
  }

  /** @param {string} part @param {unknown} content */
  #changed(part, content) {
    const [before, now] = [this.#drawn.get(part), JSON.stringify(content)];
    this.#drawn.set(part, now);
    return before !== now;
  }

  #drawTags() {
    const wanted = [this.#marked.selected, this.#marked.pointed].flat();
    const usual = (this.#names ?? namesFit(this.camera)) ? "short" : "signs";
    const detail = (/** @type {string} */ key) => (wanted.includes(key) ? "full" : usual);
    const drawn = tags(this.scene, this.#forecast, this.camera, detail);
    const count = this.scene.field.objectives.length;
    fill(this.layers.objectiveTags, drawn.slice(0, count));
    fill(this.layers.tags, drawn.slice(count));
    this.#applyMarks();
  }

  #applyMarks() {
    const { places, units, tags, proposal } = this.layers;
    const things = [places, units, tags].flatMap((layer) => [
      ...layer.querySelectorAll("[data-key]"),
    ]);
    const models = [units, proposal].flatMap((layer) => [
      ...layer.querySelectorAll("[data-model]"),
    ]);
    for (const element of [...things, ...models]) {
      const key =
        element.getAttribute("data-key") ??
        `${element.parentElement?.dataset.key}m${element.getAttribute("data-model")}`;
      for (const [style, keys] of Object.entries(this.#marked))
        element.classList.toggle(style, keys.includes(key));
    }
  }
}

/** @param {import("../lib/icons.js").Icon} name @param {string} title @param {() => void} action */
export function tool(name, title, action) {
  return button(icon(name), action, { class: `tool ${name}`, title, "aria-label": title });
}
