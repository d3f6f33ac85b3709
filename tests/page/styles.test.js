import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const WEB = new URL("../../src/spearhead/server/web/", import.meta.url);
const PREFIXED = "user-select|backdrop-filter|text-size-adjust|box-decoration-break";

test("what the oldest supported Safari knows only with a prefix has one", () => {
  const sheets = readdirSync(WEB, { recursive: true }).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(new URL(name, WEB), "utf8")).join("\n");
  const plain = css.match(new RegExp(`(?<= )(${PREFIXED}):.*`, "g"));
  assert.deepEqual(css.match(new RegExp(`(?<= -webkit-)(${PREFIXED}):.*`, "g")), plain);
  assert.ok(plain.length > 0);
});
