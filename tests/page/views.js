/** Just enough of what the server sends for the page's logic to work on. */

export const view = (more = {}) => ({
  round: 1,
  phase: "shooting",
  active: 1,
  side: 0,
  yours: [0],
  seats: [
    { side: 0, kind: "here", name: "Ann" },
    { side: 1, kind: "computer", name: "Bea" },
  ],
  hand: [{ command: { key: "duck" } }],
  units: [
    { key: "u0", side: 0, name: "Liberators", models: [{ x: 1, y: 1 }] },
    { key: "u1", side: 1, name: "Clanrats", models: [] },
  ],
  guided: false,
  twist: null,
  underdog: null,
  result: null,
  decision: null,
  ...more,
});

export const offer = (key, more = {}) => ({
  key,
  name: key,
  text: "",
  core: null,
  ability: { key, name: key },
  ...more,
});

export const decision = (more = {}) => ({
  id: "first",
  kind: "ability",
  topic: "reaction",
  prompt: "",
  player: 0,
  optional: true,
  options: [offer("duck")],
  ability: { unit: "u1" },
  routine: null,
  ...more,
});
