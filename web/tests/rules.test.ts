import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_ROLES, hasWon, roleCounts } from "../src/shared/rules";

test("Hitler wins and loses with the Fascists", () => {
  const winners = (reason) => ALL_ROLES.filter((role) => hasWon(role, reason));
  assert.deepEqual(winners("fascist_policies"), ["fascist", "hitler"]);
  assert.deepEqual(winners("hitler_executed"), ["liberal"]);
});

test("the Liberals take the seats that are left", () => {
  assert.deepEqual(roleCounts({ players: 7, fascists: 2 }), { liberal: 4, fascist: 2, hitler: 1 });
});
