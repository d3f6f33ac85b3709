/** Taking a seat that a friend has offered by link. */

import { addressOf, call } from "../lib/api.js";
import { field, fill, html } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { oneAtATime } from "../lib/taps.js";
import { takeSeat } from "../lib/tickets.js";
import { messageOf } from "../lib/words.js";
import { LONGEST_NAME } from "./seat.js";

/** @import { Ticket } from "../protocol.js" */

/** The seats that this browser has taken, by invitation. @returns {Record<string, Ticket>} */
const takenSeats = () => recall("seats", {});

/** @param {string} id @param {string} invite */
export function joinScreen(id, invite) {
  const taken = takenSeats()[invite];
  if (taken) takeSeat(taken, true);
  const name = html("input", { maxlength: LONGEST_NAME, autofocus: true });
  const problem = html("p", { class: "problem", role: "alert" });

  const join = oneAtATime(async () => {
    try {
      const body = { invite, name: name.value.trim() || undefined };
      const ticket = await call(`battles/${id}/join`, { body });
      remember("seats", { ...takenSeats(), [invite]: ticket });
      takeSeat(ticket, true);
    } catch (error) {
      fill(problem, messageOf(error));
    }
  });

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    join();
  }

  return html(
    "main",
    { class: "page narrow" },
    html(
      "form",
      { class: "panel stack", onsubmit: submit },
      html("h1", {}, "You are invited to a battle"),
      field("Your name", name),
      problem,
      html("button", { class: "primary" }, "Take my seat"),
      html("a", { href: addressOf("battle", { id }) }, "Only watch"),
    ),
  );
}
