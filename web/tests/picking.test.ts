import assert from "node:assert/strict";
import { test } from "node:test";
import { pickingOf } from "../src/features/game/picking";
import { gameNotes } from "../src/session/notes";
import { name } from "./fixtures";

const nominate = (target) => ({ type: "nominate", target });
const prompt = {
  id: "now",
  actions: [nominate(1), nominate(2)],
  barred: [{ seat: 3, rule: "term_limited" }],
};
const at = { prompt, table: { code: "ABCDE", game: 1 }, you: { seat: 0 }, name };
gameNotes(at.table, 0).note({ roleSeen: true });

test("a tap chooses a seat, unless it is barred", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const choices = [];
  const picking = pickingOf(at, null, (choice) => choices.push(choice));
  picking.pick(3);
  picking.pick(2);
  assert.deepEqual(choices, [{ prompt: "now", seat: 2 }]);
  assert.deepEqual(pickingOf(at, choices[0]).picked, nominate(2));
});

test("a choice does not carry over to the next prompt", () => {
  assert.equal(pickingOf(at, { prompt: "earlier", seat: 2 }).picked, undefined);
});

test("nothing is picked before a new deal's envelope is opened, or in a decision without targets", () => {
  assert.equal(pickingOf({ ...at, table: { ...at.table, game: 2 } }, null), null);
  assert.equal(pickingOf({ ...at, prompt: { ...prompt, actions: [{ type: "peek" }] } }, null), null);
});
