import assert from "node:assert/strict";
import { test } from "node:test";
import { consequenceOfLeaving } from "../src/features/menu/leaving";
import "./fixtures";

const seats = [{ member: 7, result_for: { member: 1, name: "Ben" } }];
const told = (table, you) =>
  consequenceOfLeaving(
    { stage: "playing", seats, options: {}, ...table },
    { seat: 0, result_seat: 0, sharers: [], ...you },
  );

test("leaving a game says that the seat may be lost, and that the result stays", () => {
  assert.match(told({}, {}), /unless it has been given to a watcher.*the result counts as yours\.$/);
});

test("leaving a rated game says that the seat waits, and that the rating moves", () => {
  assert.match(told({ rated: true }, {}), /take the seat again\. .*counts for your rating\.$/);
});

test("whoever took a seat over is told who gets its result", () => {
  assert.match(told({}, { result_seat: null }), /The result goes to Ben/);
});

test("leaving between games speaks of no result, and tells a host what they give up", () => {
  assert.equal(
    told({ stage: "ended" }, { host: true }),
    "You give up your place at this table. If anyone else is here, they take over as host.",
  );
});
