import de from "generated:de";
import en from "generated:en";
import es from "generated:es";
import fr from "generated:fr";
import assert from "node:assert/strict";
import { test } from "node:test";
import { typedClaim } from "../src/features/talk/typedClaim";
import { wording } from "../src/shared/words/language";

const tiles = (letters) => [...letters].map((letter) => (letter === "F" ? "fascist" : "liberal"));
const open = (about, round, stories) => ({
  id: about,
  actions: stories.split(" ").map((story) => ({ type: "claim", round, about, saw: tiles(story) })),
});
const DRAW = open("president_hand", 1, "FFF FFL FLL LLL");
const PARTY = open("investigation", 1, "F L");
const PEEK = open("peek", 1, "FFL FLF LFF");

function read(text, messages = en, prompts = [DRAW, PARTY]) {
  wording.value = { code: "en", messages };
  const claim = typedClaim(text, prompts)?.claim;
  return claim?.saw.map((party) => party[0].toUpperCase()).join("");
}

for (const [language, messages, typed] of [
  ["English", en, { L: "lib|Blue|liberal!|L|🔵", F: "fas|red|Fascist.|fash", FLL: "brb|1F2L|2 libs, 1 fas" }],
  ["English", en, { FFL: "RRB.|R R B|r-r-b|f,f,l|blue red red|2 reds 1 blue|🔴🔴🔵| lff " }],
  ["German", de, { L: "blau|lib", F: "Faschist|rot", FFL: "rot rot blau|2 rote, 1 blaue|RRB" }],
  ["Spanish", es, { L: "azul", F: "facha|fascista|rojo", FFL: "RRA|2 rojas 1 azul" }],
  ["French", fr, { L: "libéral|bleu", F: "facho|fasciste", FFL: "rouge rouge bleu|2 rouges 1 bleue" }],
]) {
  test(`${Object.keys(typed)} are read as people type them in ${language}`, () => {
    for (const [story, texts] of Object.entries(typed)) {
      for (const text of texts.split("|")) assert.equal(read(text, messages), story, text);
    }
  });
}

test("talk, a question and a story that is not on offer are no claim", () => {
  for (const text of ["Bob is lib", "red?", "library", "...", "ff", "RRBB", "not fas", "3"]) {
    assert.equal(read(text), undefined, text);
  }
  assert.equal(read("RRB", en, []), undefined);
});

test("a peek keeps its order, and comes before the hand of its round", () => {
  assert.equal(read("b r r", en, [DRAW, PEEK]), "LFF");
});
