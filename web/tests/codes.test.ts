import assert from "node:assert/strict";
import { test } from "node:test";
import { secretIn, tableIn } from "../src/shared/codes";

test("a table's code is found however it is typed or pasted", () => {
  for (const typed of [
    "bcdfg",
    " BCDFG. ",
    "B C D F G",
    "bcd-fg",
    "«BCDFG»",
    "ｂｃｄｆｇ",
    "\u200eBCD\u200bFG",
    "http://192.168.1.5:8000/t/BCDFG",
    "HTTPS://PARTY.TEST/TV/bcdfg/?from=chat",
    "https://party.test/BCDFG",
    "Hello! Come (https://party.test/t/BCDFG), starts at eight",
    "https://filter.test/?url=https%3A%2F%2Fparty.test%2Ft%2FBCDFG&data=1",
    "Go to https://party.test and enter bcdfg, quick",
    "Table code: B C D F G",
  ]) {
    assert.deepEqual(tableIn(typed), { code: "BCDFG", hash: "" }, typed);
  }
});

test("text without a code leads to no table", () => {
  for (const typed of ["", "BCDF", "BCDFGH", "BCDF1G", "https://party.test/rules", "hello there"]) {
    assert.equal(tableIn(typed), null, typed);
  }
});

test("a transfer link in the code field still moves the seat", () => {
  assert.deepEqual(tableIn("party.test/t/BCDFG#HJKL-MNPQ."), { code: "BCDFG", hash: "#HJKL-MNPQ" });
});

test("a transfer code or a recovery code is found however it is typed or pasted", () => {
  for (const typed of [
    "hjklmnpq",
    "HJKL – MNPQ.",
    "hj kl mn pq",
    "ＨＪＫＬ－ＭＮＰＱ",
    "(http://party.test/t/BCDFG#HJKL-MNPQ)",
    "https://party.test/profile HJKL-MNPQ",
  ]) {
    assert.equal(secretIn(typed), "HJKL-MNPQ", typed);
  }
});
