/** What the guided battle teaches, the most particular lesson first. */

/**
 * @import { View } from "../protocol.js"
 * @typedef {{title: string, text: string, applies: (view: View) => boolean}} Lesson
 */

/** @param {...string} topics */
const about =
  (...topics) =>
  (/** @type {View} */ view) =>
    topics.includes(view.decision?.topic ?? "");

/** @param {string} core */
const offering =
  (core) =>
  (/** @type {View} */ { decision }) =>
    decision?.kind === "ability" && decision.options.some((offer) => offer.core === core);

/** @param {string} move */
const moving =
  (move) =>
  (/** @type {View} */ { decision }) =>
    decision?.kind === "move" && decision.move === move;

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "That is the whole game",
    applies: (view) => view.result !== null,
    text: "Every army plays by these rules, with tricks of its own. Start a new battle with any of them: Suggest is always there.",
  },
  {
    title: "The lesson is over",
    applies: (view) => view.round === 3,
    text: "You have now seen how a round goes, and the last two are the same. Play on for the win, or press Play at the top to choose your own army.",
  },
  {
    title: "Your army's talents",
    applies: about("regiment ability", "enhancement"),
    text: "Before each battle you pick one of two regiment abilities, and one of four enhancements for your general. Any of them will do today.",
  },
  {
    title: "The battlefield",
    applies: about("realm", "map", "territory"),
    text: "The defender picks the realm, which places the objectives, and how the table is split into two territories. In a hurry? Press “Set up the rest for me”.",
  },
  {
    title: "Terrain",
    applies: about("terrain"),
    text: "Walls block movement, and give Cover: −1 to hit a unit behind one, unless it charged or flies. The large ruin also Obscures: a unit behind it cannot be shot unless it flies. The spot shown is a sound one.",
  },
  {
    title: "Deploy",
    applies: (view) => view.phase === "deployment",
    text: "Set up each unit inside the green zone. Stand close to the circles: they are the objectives, and holding them wins the battle.",
  },
  {
    title: "Welcome, commander",
    applies: about("role"),
    text: "Your pieces are the light ones. The battle lasts four rounds, and the most victory points (VP) wins. If in doubt, press Suggest: it says what it would do, and why. You can undo anything here. To begin, choose Defend.",
  },
  {
    title: "Who goes first",
    applies: (view) => view.round > 1 && about("first turn")(view),
    text: "You won the priority roll. Going first after going second gives you two turns in a row, but usually costs you this round's new cards.",
  },
  {
    title: "Twists and turns",
    applies: about("first turn"),
    text: "In each round both players take a turn, and a twist, shown above the board, changes the rules a little. It favours the underdog: whoever has fewer VP.",
  },
  {
    title: "A new hand",
    applies: about("discard"),
    text: "Throw away any cards that you cannot see yourself scoring. You then draw back up to three.",
  },
  {
    title: "Scoring",
    applies: about("score"),
    text: "Your turn ends with 1 VP for holding an objective, 1 for holding two, 1 for holding more than the enemy, and 1 for each tactic that you have met.",
  },
  {
    title: "Reactions",
    applies: about("reaction"),
    text: "Some abilities answer what has just been declared. Use one, or pass. Untick the box if you would rather not be asked again.",
  },
  {
    title: "Reinforcements",
    applies: ({ decision }) =>
      decision?.kind === "ability" &&
      decision.options.some((offer) => /reinforcements/i.test(offer.name)),
    text: "A destroyed unit with the Reinforcements keyword can come back once, in your movement phase, near an edge of the table.",
  },
  {
    title: "In combat",
    applies: offering("retreat"),
    text: 'A unit within 3" of an enemy is in combat. It can stay and fight, or Retreat: it then takes D3 damage, and cannot shoot or charge this turn.',
  },
  {
    title: "Take the objectives",
    applies: offering("move"),
    text: "Drag a unit onto a circle. Each model on it adds its Control to your score there, and the higher score takes it when the turn ends. It stays yours until the enemy takes it. Stay out of the red rings: only a charge may enter them.",
  },
  {
    title: "Shooting",
    applies: offering("shoot"),
    text: "A unit that did not run or retreat can shoot at an enemy that it can see. The figures show the damage to expect.",
  },
  {
    title: "Make the charge",
    applies: moving("charge"),
    text: 'The roll is how far the unit may move, and it must end within ½" of an enemy. A way in is drawn already: confirm it, or tap another enemy.',
  },
  {
    title: "Charging",
    applies: offering("charge"),
    text: "A charge is a roll of two dice, in inches. Failing costs nothing, so the question is only whether you want that fight.",
  },
  {
    title: "Combat order",
    applies: (view) => view.phase === "combat" && about("fight", "targets")(view),
    text: "The player whose turn it is picks a unit to fight, then the other does, until all have fought. Strike first where you can kill before being hit back. Each attack must hit, then wound, then get past a save.",
  },
  {
    title: "Your cards",
    applies: (view) => view.hand.length > 0 && about("ability")(view),
    text: "Each card in your hand is either a tactic, worth 1 VP at the end of your turn, or a command that you spend. It cannot be both, so keep those that you can score.",
  },
];
