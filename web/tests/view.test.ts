import assert from "node:assert/strict";
import { test } from "node:test";
import { merge } from "../src/session/view";
import { full, message, nominated, notice, shuffled, update } from "./fixtures";

const merged = (...frames) => frames.reduce(merge, null);

test("a frame changes only what it carries, and adds to the events and the chat", () => {
  const view = merged(
    full({ events: [shuffled], chat: [message("one")] }),
    update({ you: { seat: 2 }, events: [nominated], chat: [message("two")] }),
  );
  assert.deepEqual([view.table.code, view.you.seat], ["ABCDE", 2]);
  assert.deepEqual(view.events, [shuffled, nominated]);
  assert.deepEqual(view.chat, [message("one"), message("two")]);
});

test("a changed round replaces its row", () => {
  const changed = [{ number: 2, elected: true }, { number: 3 }];
  const view = merged(full({ rounds: [{ number: 1 }, { number: 2 }] }), update({ rounds: changed }));
  assert.deepEqual(view.rounds, [{ number: 1 }, ...changed]);
});

test("only the notices that bear on play are news", () => {
  const view = merged(full(), update({ chat: [notice("joined"), notice("paused")] }));
  assert.deepEqual(view.news, [notice("paused")]);
});

test("after a reconnection only what was missed is news, and old lines keep their identity", () => {
  const before = merged(full({ events: [shuffled], chat: [notice("paused")] }));
  const after = merge(
    before,
    full({ events: [shuffled, nominated], chat: [notice("paused"), notice("resumed")] }),
  );
  assert.deepEqual(after.news, [shuffled, nominated, notice("resumed")]);
  assert.equal(after.chat[0], before.chat[0]);
});

test("all of a new deal is news, and none of another seat's past", () => {
  const first = full({ events: [shuffled] });
  assert.deepEqual(merged(first, full({ table: { game: 2 }, events: [nominated] })).news, [
    shuffled,
    nominated,
  ]);
  assert.deepEqual(merged(first, full({ you: { seat: 3 }, events: [shuffled, nominated] })).news, [shuffled]);
});

test("a conflict is news once, however many facts it clashes with", () => {
  const peek = (seats) => ({ kind: "peek", round: 3, seats, other_round: 4 });
  const first = merge(merge(null, full()), update({ aids: { conflicts: [peek([0]), peek([0, 1])] } }));
  const later = merge(first, update({ aids: { conflicts: [peek([0]), peek([0, 1]), peek([0, 2])] } }));
  assert.deepEqual(later.news, [{ ...peek([0]), type: "conflict" }]);
});
