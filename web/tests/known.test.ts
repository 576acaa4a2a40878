import assert from "node:assert/strict";
import { test } from "node:test";
import { knownState } from "../src/session/known";
import { phrase } from "../src/shared/words/talk";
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

test("an unknown phrase leaves its text, if it has any, and unknown evidence leaves its phrase", () => {
  const reasoned = { ...phrase("trust", 2), evidence: { kind: "hunch" } };
  const chat = [message(null, phrase("boast")), message("hi", phrase("boast")), message(null, reasoned)];
  assert.deepEqual(knownState(update({ chat })).chat, [message("hi"), message(null, phrase("trust", 2))]);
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
