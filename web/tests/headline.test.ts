import assert from "node:assert/strict";
import { test } from "node:test";
import { headlineOf } from "../src/features/game/headline";
import { name } from "./fixtures";

const at = (phase, { pending = [0], prompt = null, paused = false } = {}) =>
  headlineOf({
    board: { phase, pending, president: 0, chancellor: 1 },
    rounds: [],
    prompt,
    table: { paused },
    name,
  });

test("the awaited player is asked, and the others are told who is awaited", () => {
  assert.deepEqual(at("enact", { prompt: {} }), { headline: "Enact one policy" });
  assert.deepEqual(at("enact"), { headline: "Ben is choosing a policy" });
});

test("up to three missing voters are named, and more are counted", () => {
  assert.equal(at("election", { pending: [0, 2, 4] }).detail, "Waiting for Ada, Cleo, and Eli");
  assert.equal(at("election", { pending: [0, 1, 2, 4] }).detail, "Waiting for 4 ballots");
});

test("a pause hides the question", () => {
  assert.equal(at("enact", { prompt: {}, paused: true }).headline, "The game is paused");
});
