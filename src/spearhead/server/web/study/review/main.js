/** The review of the finished battle whose id follows the address's #. */

import { addressOf, call } from "../../lib/api.js";
import { html } from "../../lib/dom.js";
import { showPage } from "../frame.js";
import { Graph } from "./graph.js";
import { luckOf } from "./luck.js";
import { mistakesOf } from "./mistakes.js";

/**
 * @import { Summary } from "../../protocol.js"
 * @import { Review } from "../protocol.js"
 */

const ESTIMATES =
  "These are the computer's estimates, from playing each position on many times. A decision is " +
  "judged by what its player knew, with the dice averaged out.";

/** @param {Summary} summary */
const watchingOf = (summary) => `/${addressOf("watch", summary)}`;

/** @param {Summary} summary @param {string[]} names */
function heading(summary, names) {
  const winner = summary.result?.winner ?? null;
  const score = summary.vp.toSorted((a, b) => b - a).join("–");
  const armies = summary.seats.map(({ side, army_name }) => ({ side, name: army_name }));
  return html("header", {}, [
    html("div", {}, [
      html("h1", {}, winner === null ? `A draw, ${score}` : `${names[winner]} won, ${score}`),
      html("p", { class: "muted" }, namesOf(armies).join(" against ")),
    ]),
    html("a", { class: "button", href: watchingOf(summary) }, "Watch it again"),
  ]);
}

/** Each side's name. @param {{side: number, name: string}[]} seats */
const namesOf = (seats) =>
  [0, 1].map((side) =>
    seats.flatMap((seat) => (seat.side === side ? seat.name : [])).join(" and "),
  );

/** @param {Review} review */
function page({ summary, complete, chances, mistakes, luck }) {
  const names = namesOf(summary.seats);
  return html("main", { class: "page review" }, [
    heading(summary, names),
    !complete &&
      html("p", { class: "problem" }, "Time ran out, so some rolls or decisions were not weighed."),
    html("section", { class: "panel stack" }, [
      html("h2", {}, "The chance of winning"),
      new Graph(chances, names, mistakes).element,
    ]),
    html("h2", {}, "The costliest decisions"),
    html(
      "div",
      { class: "pair" },
      mistakes.map((own, side) => mistakesOf(own, names[side], side, watchingOf(summary))),
    ),
    html("h2", {}, "Luck"),
    luckOf(luck, names),
    html("small", {}, ESTIMATES),
  ]);
}

addEventListener("hashchange", () => location.reload());
showPage(async (show) => {
  const [battle] = location.hash.slice(1).split("/");
  if (!battle) return location.replace("/#/battles");
  const waiting = html("p", { role: "status" }, "Replaying the battle. This takes a few seconds.");
  show(html("main", { class: "page" }, waiting, html("progress", { "aria-label": "Reviewing" })));
  show(page(await call(`study/reviews/${encodeURIComponent(battle)}`)));
});
