/** The chance of winning over the battle. A pointer or the arrow keys pick a moment. */

import { fill, html, set, svg } from "../../lib/dom.js";
import { percent } from "../../lib/words.js";
import { helped, whenOf } from "./words.js";

/** @import { Chance, When } from "../protocol.js" */

export class Graph {
  #cursor = html("i", { class: "cursor" });
  #caption = html("div", { class: "moment" });

  /** @param {Chance[]} points @param {string[]} names @param {When[][]} mistakes Each side's. */
  constructor(points, names, mistakes) {
    this.points = points;
    this.names = names;
    this.last = points.length - 1;
    this.slider = html("input", { type: "range", max: this.last, "aria-label": "Moment" });
    this.slider.addEventListener("input", () => this.#pick(this.slider.valueAsNumber));
    const marks = mistakes.flatMap((own, side) => own.map((m, n) => this.#mark(m, side, n + 1)));
    const plot = html("div", { class: "graph" }, [
      this.#rounds(),
      this.#curve(),
      ...names.map((name, side) =>
        html("small", { class: `leader of-${side}` }, `${"↑↓"[side]} ${name} ahead`),
      ),
      this.#cursor,
      ...marks,
      this.slider,
    ]);
    const hint = html(
      "small",
      {},
      "Point at the graph, or use the arrow keys, to see each moment.",
    );
    plot.addEventListener("pointermove", ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      this.#pick(Math.round(((clientX - left) / width) * this.last));
    });
    this.element = html("div", { class: "stack" }, hint, plot, this.#caption);
    this.#pick(this.last);
  }

  /** The place of the point that a play from this moment led to. @param {When} when */
  #after = (when) => this.points.findIndex(({ choices }) => choices > when.choices);

  /** @param {number} place */
  #style(place) {
    const { chance } = this.points[place];
    return `left: ${(100 * place) / this.last}%; top: ${100 * (1 - chance)}%`;
  }

  /** @param {When} when @param {number} side @param {number} number */
  #mark(when, side, number) {
    return html("b", { class: `mark of-${side}`, style: this.#style(this.#after(when)) }, number);
  }

  #curve() {
    const line = this.points.map(({ chance }, place) => `${place},${1 - chance}`).join(" ");
    /** Each side's half of the picture shows only the part of the curve that lies in it. */
    const halves = [0, 1].map((side) => {
      const half = { y: side / 2, height: 0.5, width: this.last };
      return svg(
        "svg",
        { ...half, viewBox: `0 ${side / 2} ${this.last} 0.5`, preserveAspectRatio: "none" },
        svg("polygon", { class: `lead of-${side}`, points: `0,0.5 ${line} ${this.last},0.5` }),
      );
    });
    const whole = { viewBox: `0 0 ${this.last} 1`, preserveAspectRatio: "none" };
    return svg(
      "svg",
      { ...whole, "aria-hidden": "true" },
      halves,
      svg("polyline", { points: line }),
    );
  }

  #rounds() {
    const played = this.points.slice(0, -1);
    const bands = [...new Set(played.map(({ round }) => round))].map((number) => {
      const length = played.filter(({ round }) => round === number).length;
      return html(
        "div",
        { style: `flex: ${length}` },
        number > 0 && html("small", {}, `Round ${number}`),
      );
    });
    return html("div", { class: "rounds" }, bands);
  }

  /** @param {number} wanted */
  #pick(wanted) {
    const place = Math.min(Math.max(wanted, 0), this.last);
    const point = this.points[place];
    const side = helped(point.chance - 0.5);
    const chance = `${this.names[side]} ${percent(side ? 1 - point.chance : point.chance)}`;
    const when = `${place === this.last ? "The end" : whenOf(point)}, at ${point.vp.join("–")}`;
    this.slider.valueAsNumber = place;
    set(this.slider, { "aria-valuetext": `${when}: ${chance}` });
    set(this.#cursor, { style: this.#style(place) });
    fill(
      this.#caption,
      html("p", {}, html("b", { class: `of-${side}` }, chance), html("small", {}, ` ${when}`)),
      place < this.last && html("p", {}, point.text),
    );
  }
}
