import assert from "node:assert/strict";
import { test } from "node:test";
import { Latest } from "../../src/spearhead/server/web/lib/timing.js";

test("of the requests that pile up behind a slow one, only the latest is made", async () => {
  const [requests, made] = [new Latest(0), []];
  for (const number of [1, 2, 3, 4]) requests.run(async () => void made.push(number));
  await requests.idle;
  assert.deepEqual(made, [1, 4]);
});
