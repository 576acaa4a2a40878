import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyId, ladderRating, levelFor, streak } from "../src/features/progress/ladder";

const wins = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ id: `${at}`, at, level: "casual" as const, won: true }));

test("a run of wins against casual bots suggests the expert", () => {
  assert.equal(levelFor(ladderRating(wins(5))), "casual");
  assert.equal(levelFor(ladderRating(wins(6))), "expert");
});

test("a streak stands until today is failed or a day is missed", () => {
  const day = (number: number, solved = true) => ({ id: dailyId(number), at: 0, solved });
  assert.equal(streak([day(6), day(8), day(9)], 10), 2);
  assert.equal(streak([day(8), day(9), day(10, false)], 10), 0);
  assert.equal(streak([day(8), day(9)], 11), 0);
});
