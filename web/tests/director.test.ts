import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { Director } from "../src/features/scenes/director";
import { merge } from "../src/session/view";
import { full, message, update } from "./fixtures";

const claim = { id: "c", actions: [{ type: "claim", round: 1, about: "president_hand" }] };
const ballot = { id: "b", actions: [{ type: "vote", ja: true }] };
const board = (liberal_policies: number) => ({ liberal_policies, pending: [0] });

function policy(count: number) {
  const event = { type: "enacted", policy: "liberal" };
  return update({ board: board(count), events: [event], scenes: [{ kind: "policy", seconds: 2, event }] });
}

function watch({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const view = signal(merge(null, full({ board: board(0), optional: [claim, ballot] })));
  const early = mock.fn();
  return { view, early, director: new Director(view, early) };
}

test("a frame and those after it wait for its scene, which leaves only the claims open", (context) => {
  const { view, early, director } = watch(context);
  director.take(policy(1));
  director.take(update({ chat: [message("Blue!")] }));
  context.mock.timers.tick(1000);
  assert.deepEqual([view.value.board.liberal_policies, view.value.chat, view.value.news], [0, [], []]);
  assert.deepEqual(view.value.optional, [claim]);
  context.mock.timers.tick(1000);
  assert.deepEqual([view.value.board.liberal_policies, view.value.chat.length], [1, 1]);
  assert.deepEqual([view.value.news.length, view.value.held, early.mock.callCount()], [1, undefined, 0]);
});

test("a skip tells the result once, and the host that the page is ready", (context) => {
  const { view, early, director } = watch(context);
  director.take(policy(1));
  director.skip();
  assert.deepEqual([view.value.board.liberal_policies, view.value.news.length], [1, 1]);
  assert.equal(early.mock.callCount(), 1);
});

test("a page that is two moves behind goes straight to the last", (context) => {
  const { view, director } = watch(context);
  for (const count of [1, 2, 3]) director.take(policy(count));
  assert.equal(view.value.board.liberal_policies, 2);
  context.mock.timers.tick(2000);
  assert.deepEqual([view.value.board.liberal_policies, director.playing.value], [3, null]);
});
