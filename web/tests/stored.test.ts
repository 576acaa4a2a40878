import assert from "node:assert/strict";
import { test } from "node:test";
import { forgetTable, tokenFor } from "../src/session/identity";
import { mutes } from "../src/session/mutes";
import { gameNotes } from "../src/session/notes";
import { stored } from "../src/shared/browser/stored";

test("what release 1 stored is read", () => {
  localStorage.setItem("secret-hitler:token:OLDER", '"key"');
  localStorage.setItem("secret-hitler:tv-token:OLDER", '"tv key"');
  localStorage.setItem("secret-hitler:muted:OLDER", "[4]");
  localStorage.setItem(
    "secret-hitler:notes:OLDER",
    '{"deal":"3:1","marks":{"2":"suspect"},"roleSeen":true,"withheld":[]}',
  );
  const table = { code: "OLDER", game: 3 };
  assert.deepEqual([tokenFor("OLDER").value, tokenFor("OLDER", true).value], ["key", "tv key"]);
  assert.deepEqual(
    [mutes({ table, you: { muted: [] } }).has(4), gameNotes(table, 1).marks],
    [true, { 2: "suspect" }],
  );
});

test("a damaged value reads as the default, which is not stored", () => {
  localStorage.setItem("secret-hitler:damaged", "{");
  assert.equal(stored("damaged", "default").value, "default");
  assert.equal(localStorage.getItem("secret-hitler:damaged"), null);
});

test("another tab's change is followed", () => {
  const value = stored("followed", 0);
  localStorage.setItem("secret-hitler:followed", "7");
  dispatchEvent(Object.assign(new Event("storage"), { key: "secret-hitler:followed" }));
  assert.equal(value.value, 7);
});

test("where storage is blocked, a token goes into the history entry", (context) => {
  context.mock.method(localStorage, "setItem", () => {
    throw new Error("blocked");
  });
  tokenFor("BLOCK").value = "key";
  assert.equal(history.state["secret-hitler:token:BLOCK"], "key");
});

test("forgetting an old token keeps the one that has replaced it", () => {
  tokenFor("MOVED").value = "new";
  forgetTable("MOVED", "old");
  assert.equal(tokenFor("MOVED").value, "new");
  forgetTable("MOVED", "new");
  assert.equal(tokenFor("MOVED").value, null);
});
