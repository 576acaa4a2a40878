import assert from "node:assert/strict";
import { test } from "node:test";
import { knownState } from "../src/session/known";
import { message, nominated, notice, update } from "./fixtures";

test("unknown events, notices, lines and conflicts are dropped", () => {
  const known = knownState(
    update({
      events: [{ type: "juggled" }, nominated],
      chat: [notice("juggled"), { type: "drawing" }, notice("paused")],
      aids: { conflicts: [{ kind: "juggling" }, { kind: "hands" }] },
    }),
  );
  assert.deepEqual(known.events, [nominated]);
  assert.deepEqual(known.chat, [notice("paused")]);
  assert.deepEqual(known.aids.conflicts, [{ kind: "hands" }]);
});

test("an unknown phrase is read by its text, if it has any", () => {
  const chat = [message(null, { kind: "boast" }), message("hi", { kind: "boast" })];
  assert.deepEqual(knownState(update({ chat })).chat, [chat[1]]);
});

test("unknown actions are not offered, nor is a prompt that has no others", () => {
  const juggle = { type: "juggle", target: 1 };
  const mixed = { id: "a", actions: [juggle, { type: "peek" }] };
  const strange = { id: "b", actions: [juggle] };
  const known = knownState(update({ prompt: strange, optional: [strange, mixed] }));
  assert.equal(known.prompt, null);
  assert.deepEqual(known.optional, [{ id: "a", actions: [{ type: "peek" }] }]);
});

test("what a frame leaves out stays out", () => {
  assert.deepEqual(knownState(update()), update());
});
