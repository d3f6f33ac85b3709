import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { preferences } from "../../src/spearhead/server/web/battle/preferences.js";
import { Answers } from "../../src/spearhead/server/web/decisions/answers.js";
import { decision, offer, view } from "./views.js";

const SHOOT = decision({ topic: "ability", routine: { choice: "shoot", told: "It shoots." } });
let answers, sent, told;

beforeEach(() => {
  [sent, told] = [[], []];
  const connection = { ask: async (type, fields) => sent.push({ type, ...fields }) };
  answers = new Answers(connection, null, (text) => told.push(text));
  preferences.skipRoutine = true;
});

test("a routine answer is given, told, and marked so that undo goes past it", async () => {
  await answers.dispatch(view(), SHOOT);
  assert.deepEqual(sent, [{ type: "answer", decision: "first", choice: "shoot", automatic: true }]);
  assert.deepEqual(told, ["It shoots."]);
});

test("with the preference off, the player is asked", () => {
  preferences.skipRoutine = false;
  answers.habits.learn(view(), decision(), "pass");
  assert.equal(answers.dispatch(view(), SHOOT), undefined);
  assert.equal(answers.dispatch(view(), decision()), undefined);
});

test("where a card might be played, nothing is done in front of a person", () => {
  const veiled = { ...SHOOT, veiled: true };
  const byLink = view({ seats: [view().seats[0], { side: 1, kind: "link" }] });
  assert.equal(answers.dispatch(view({ yours: [0, 1] }), veiled), undefined);
  assert.equal(answers.dispatch(byLink, veiled), undefined);
  assert.ok(answers.dispatch(view(), veiled));
});

test("a pass on a card stands for the turn, and for that card alone", () => {
  const { habits } = answers;
  habits.learn(view(), decision(), "pass");
  assert.equal(habits.answer(view(), decision()).choice, "pass");
  assert.equal(habits.answer(view({ round: 2 }), decision()), undefined);
  const more = decision({ options: [offer("duck"), offer("dodge")] });
  assert.equal(habits.answer(view(), more), undefined);
});

test("a second pass on it stands for the battle", () => {
  const { habits } = answers;
  assert.equal(habits.span(view(), decision()), "turn");
  habits.learn(view(), decision(), "pass");
  assert.equal(habits.span(view({ round: 2 }), decision()), "battle");
  habits.learn(view({ round: 2 }), decision(), "pass");
  assert.equal(habits.answer(view({ round: 4 }), decision()).choice, "pass");
});

test("but not on a shared screen, in the other turn, after one's own roll or an undo", () => {
  const { habits } = answers;
  habits.learn(view(), decision(), "pass");
  assert.equal(habits.answer(view({ yours: [0, 1] }), decision()), undefined);
  assert.equal(habits.answer(view({ active: 0 }), decision({ topic: "ability" })), undefined);
  assert.equal(habits.answer(view(), decision({ ability: { unit: "u0" } })), undefined);
  answers.undo();
  assert.equal(habits.answer(view(), decision()), undefined);
});

test("a unit counts towards the same place until it moves", () => {
  const options = [offer("ruin"), offer("shrine")];
  const contest = decision({ kind: "one", topic: "contest", unit: "u0", options });
  answers.habits.learn(view(), contest, "shrine");
  assert.equal(answers.habits.answer(view({ round: 2 }), contest).choice, "shrine");
  const moved = view({ units: [{ key: "u0", models: [{ x: 2, y: 1 }] }] });
  assert.equal(answers.habits.answer(moved, contest), undefined);
});
