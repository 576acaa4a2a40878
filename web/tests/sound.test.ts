import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { chooseSound, soundByDefault, soundLevel, soundOn, toggleSound } from "../src/shared/browser/sound";

function store(name: string, value: string | null) {
  const key = `secret-hitler:${name}`;
  localStorage.setItem(key, JSON.stringify(value));
  dispatchEvent(Object.assign(new Event("storage"), { key }));
}

/** At a shared table, and then on a TV or alone, where it stays. */
const levels = () =>
  [false, true].map((alone) => {
    soundByDefault.value = alone;
    return soundLevel.value;
  });

beforeEach(() => {
  for (const name of ["sound", "sound:alone", "sound:shared"]) store(name, null);
  soundByDefault.value = false;
});

test("a TV or a solo game plays everything, and a shared table only the player's turn", () => {
  assert.equal(soundOn.value, false);
  assert.deepEqual(levels(), ["turn", "all"]);
  assert.equal(soundOn.value, true);
});

test("one tap changes the sound, for that sort of table only", () => {
  toggleSound();
  soundByDefault.value = true;
  toggleSound();
  assert.deepEqual(levels(), ["all", "off"]);
  assert.equal(localStorage.getItem("secret-hitler:sound:alone"), '"off"');
});

test("sound that is switched on and off at a shared table leaves the chime", () => {
  toggleSound();
  toggleSound();
  assert.equal(soundLevel.value, "turn");
});

test("what an earlier release stored holds at every table, until the player chooses again", () => {
  for (const level of ["all", "turn", "off"]) {
    store("sound", level);
    assert.deepEqual(levels(), [level, level]);
  }
  chooseSound("all");
  assert.deepEqual(levels(), ["off", "all"]);
});
