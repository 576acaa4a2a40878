import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Connection } from "../src/session/connection";
import { deviceId } from "../src/session/identity";
import { wording } from "../src/shared/words/language";
import { full, message, nominated, update } from "./fixtures";

let connection: Connection;
let refusals: string[];
const socket = () => WebSocket.all.at(-1);
const receive = (frame) => socket().onmessage({ data: JSON.stringify(frame) });
const commands = () => socket().sent.filter(({ id }) => id);

function accept() {
  socket().readyState = WebSocket.OPEN;
  socket().onopen();
  receive({ type: "welcome", version: 2 });
  receive(full());
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  WebSocket.all.length = 0;
  refusals = [];
  connection = new Connection("ABCDE", "key", (code) => refusals.push(code));
});
afterEach(() => {
  connection.close();
  mock.timers.reset();
});

test("the hello states its version, and commands wait for the first state", () => {
  void connection.send({ type: "start" });
  socket().readyState = WebSocket.OPEN;
  socket().onopen();
  receive({ type: "welcome", version: 2 });
  assert.deepEqual(socket().sent, [
    { type: "hello", token: "key", version: 2, device: deviceId(), language: "en", covered: true },
  ]);
  receive(full());
  assert.equal(commands()[0].type, "start");
});

test("an unanswered command is sent again after a reconnection, with its id", async () => {
  accept();
  const answer = connection.send({ type: "start" });
  const [first] = commands();
  socket().onclose();
  assert.equal(connection.trouble.value, "offline");
  mock.timers.tick(250);
  accept();
  assert.deepEqual([WebSocket.all.length, commands(), connection.trouble.value], [2, [first], null]);
  receive({ type: "ack", id: first.id });
  assert.equal(await answer, true);
});

test("a move that came too fast is sent again, and chat goes back to its writer", async () => {
  accept();
  void connection.send({ type: "start" });
  const said = connection.send({ type: "chat", text: "hi" });
  const [move, chat] = commands();
  for (const { id } of [move, chat]) receive({ type: "error", id, code: "rate_limited" });
  assert.equal(await said, false);
  mock.timers.tick(2000);
  assert.deepEqual(commands(), [move, chat, move]);
});

test("retries slow down to one in eight seconds, and never stop", (context) => {
  context.mock.method(Math, "random", () => 1);
  for (const [failures, delay] of [250, 500, 1000, 2000, 4000, 8000, 8000].entries()) {
    socket().onclose();
    mock.timers.tick(delay - 1);
    assert.equal(WebSocket.all.length, failures + 1);
    mock.timers.tick(1);
    assert.equal(WebSocket.all.length, failures + 2);
  }
});

test("a silent socket is pinged, and dropped if it gives no answer", () => {
  accept();
  mock.timers.tick(15_000);
  assert.deepEqual([socket().sent.at(-1), connection.trouble.value], [{ type: "ping" }, null]);
  mock.timers.tick(8000);
  assert.equal(connection.trouble.value, "offline");
});

test("coming online retries at once, but not after a goodbye", () => {
  socket().onclose();
  dispatchEvent(new Event("online"));
  accept();
  receive({ type: "goodbye", reason: "removed" });
  dispatchEvent(new Event("online"));
  mock.timers.tick(60_000);
  assert.deepEqual([WebSocket.all.length, connection.goodbye.value], [2, "removed"]);
});

test("unknown frames and events change nothing, and an unknown error is a refusal", async () => {
  accept();
  const answer = connection.send({ type: "start" });
  receive({ type: "weather", sunny: true });
  receive(update({ events: [{ type: "juggled" }, nominated], weather: "sunny" }));
  receive({ type: "error", id: commands()[0].id, code: "too_sunny" });
  assert.deepEqual([connection.view.value.news, await answer, refusals], [[nominated], false, ["too_sunny"]]);
});

test("a typist shows for three seconds, or until their line comes", () => {
  accept();
  receive(full({ table: { seats: [{ member: 7 }, { member: 1 }] } }));
  for (const seat of [0, 1]) receive({ type: "typing", seat });
  assert.deepEqual(connection.chatter.typists.value, [0, 1]);
  receive(update({ chat: [message("hi")] }));
  assert.deepEqual(connection.chatter.typists.value, [0]);
  mock.timers.tick(3000);
  assert.deepEqual(connection.chatter.typists.value, []);
});

test("typing is reported once in two seconds", (context) => {
  accept();
  const clock = context.mock.method(performance, "now");
  for (const now of [0, 500, 1999, 2000]) {
    clock.mock.mockImplementation(() => now);
    connection.chatter.type();
  }
  assert.equal(socket().sent.filter(({ type }) => type === "typing").length, 2);
});

test("another language takes another hello, and a line that is worded again is no new line", () => {
  accept();
  receive(update({ chat: [message("Why?", { kind: "why" })] }));
  const [line] = connection.view.value.chat;
  connection.followLanguage();
  assert.equal(WebSocket.all.length, 1);
  const english = wording.value;
  wording.value = { ...english, code: "de" };
  connection.followLanguage();
  socket().readyState = WebSocket.OPEN;
  socket().onopen();
  wording.value = english;
  receive(full({ chat: [message("Warum?", { kind: "why" })] }));
  assert.deepEqual([socket().sent[0].language, line.text], ["de", "Warum?"]);
  assert.equal(connection.view.value.chat[0], line);
});
