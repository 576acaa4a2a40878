import assert from "node:assert/strict";
import { test } from "node:test";
import { tellFacts, tellGoal } from "../src/shared/words/roles";
import "./fixtures";

const rules = { fascists: 1, hitler_zone: 3, no_chaos: 0, merlin: false };
const underMerlin = { ...rules, merlin: true };
const card = (briefing, under) => `${tellGoal(briefing, under)} ${tellFacts(briefing, under)}`;

test("Hitler loses by his execution, unless he has a guess", () => {
  const hitler = {
    role: "hitler",
    wins_by: ["fascist_policies", "hitler_elected"],
    loses_by: ["liberal_policies", "hitler_executed"],
    facts: ["knows_team", "unknown_to_monarchist"],
  };
  assert.match(
    card(hitler, rules),
    /after 3 Fascist policies\. If you are executed, you lose\..*doesn’t know you/,
  );
  const guessing = card({ ...hitler, wins_by: [...hitler.wins_by, "merlin_assassinated"] }, underMerlin);
  assert.match(guessing, /you get one guess at Merlin\. If it is right, you win\./);
  assert.doesNotMatch(guessing, /you lose/);
});

test("the Monarchist is told of the guess, and that his party can win without him", () => {
  const monarchist = {
    role: "monarchist",
    wins_by: ["fascist_policies", "hitler_executed"],
    loses_by: ["liberal_policies", "merlin_assassinated"],
    facts: ["knows_nobody"],
  };
  assert.equal(
    card(monarchist, underMerlin),
    "You win by six Fascist policies or Hitler’s execution. Any other Fascist win is your loss. " +
      "If the Liberals would win, Hitler gets one guess at Merlin. If it is right, you lose. You know nobody.",
  );
});

test("a card names only the ways to win that it is given", () => {
  const liberal = { role: "liberal", wins_by: ["liberal_policies"], loses_by: ["deadlock"], facts: [] };
  assert.equal(tellGoal(liberal, rules), "You win by five Liberal policies.");
  const fascist = { ...liberal, role: "fascist", wins_by: ["fascist_policies", "deadlock"], loses_by: [] };
  assert.match(tellGoal(fascist, { ...rules, no_chaos: 2 }), /or six failed elections in a row\.$/);
});
