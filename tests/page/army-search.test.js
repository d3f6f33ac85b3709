import assert from "node:assert/strict";
import { test } from "node:test";
import { byAlliance, unitsText } from "../../src/spearhead/server/web/lobby/army-search.js";

const rats = { name: "Rats", models: 10 };
const armies = [
  { name: "Bog Folk", faction: "Bog", alliance: "Swamp", units: [] },
  { name: "Seer's Pack", faction: "Vermin", alliance: "Chaos", units: [rats, rats] },
  { name: "Guard", faction: "City", alliance: "Order", units: [] },
];
const found = (search) => byAlliance(armies, search).map(([alliance]) => alliance);

test("an alliance of one's own comes after the four", () => {
  assert.deepEqual(found(""), ["Order", "Chaos", "Swamp"]);
});

test("a search finds an army by every word, as a phone types them", () => {
  assert.deepEqual(found("SEER’S rats "), ["Chaos"]);
  assert.deepEqual(found("guard rats"), []);
});

test("alike units are told once", () => {
  assert.equal(unitsText(armies[1]), "10\u00a0Rats\u00a0×2");
});
