import assert from "node:assert/strict";
import { test } from "node:test";
import { Aim } from "../../src/spearhead/server/web/decisions/aim.js";
import { isDouble, oneAtATime } from "../../src/spearhead/server/web/lib/taps.js";

const tap = (timeStamp, clientX) => ({ timeStamp, clientX, clientY: 0 });

test("a double tap is both quick and close", () => {
  assert.ok(isDouble(tap(0, 0), tap(200, 10)));
  assert.ok(!isDouble(tap(0, 0), tap(600, 10)));
  assert.ok(!isDouble(tap(0, 0), tap(200, 60)));
  assert.ok(!isDouble(undefined, tap(0, 0)));
});

test("an action is not begun again until it has ended", async () => {
  let begun = 0;
  const press = oneAtATime(async () => begun++);
  press();
  press();
  assert.equal(begun, 1);
  await new Promise(setImmediate);
  press();
  assert.equal(begun, 2);
});

test("arrow keys aim past an obstacle, and turn back from where the thing stands", () => {
  const [aim, stuck] = [new Aim(), [5, 5]];
  assert.deepEqual(aim.nudged(stuck, [1, 0]), [6, 5]);
  assert.deepEqual(aim.nudged(stuck, [1, 0]), [7, 5]);
  assert.deepEqual(aim.nudged(stuck, [-1, 0]), [4, 5]);
});
