/** What appears above the page: dialogs and passing notices. */

import { button, html } from "./dom.js";
import { messageOf } from "./words.js";

const NOTICE_MS = 6000;

/** A modal dialog that removes itself on closing.
 * @param {string} title @param {...import("./dom.js").Child} content */
export function dialog(title, ...content) {
  const close = button("×", () => element.close(), { class: "quiet close", "aria-label": "Close" });
  /** @type {HTMLDialogElement} */
  const element = html(
    "dialog",
    { "aria-label": title, onclose: () => element.remove() },
    html("header", {}, html("h2", {}, title), close),
    ...content,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** @param {string} question @param {string} verb @returns {Promise<boolean>} */
export function confirmed(question, verb) {
  return new Promise((resolve) => {
    const element = dialog(
      question,
      html(
        "div",
        { class: "actions" },
        button("Cancel", () => element.close()),
        button(verb, () => element.close("yes"), { class: "danger" }),
      ),
    );
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}

/** @param {unknown} message An error, or text. */
export function notify(message) {
  document.querySelector(".notice")?.remove();
  const notice = html("div", { class: "notice", role: "alert" }, messageOf(message));
  notice.addEventListener("click", () => notice.remove());
  document.body.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
