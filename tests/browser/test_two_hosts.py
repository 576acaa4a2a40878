"""The same seed and commands give the same frames, from a server and from the host in a page."""

import json
import re
from contextlib import ExitStack
from itertools import count
from random import Random

import httpx2
import msgspec
from msgspec.structs import replace
from websockets.sync.client import connect

from tests.browser.static_site import SEEDED, StaticSite
from tests.kit import position
from tests.staging import create_table, first_entry
from tests.wire import PATIENCE, socket_url

CODE = "OBCDF"
LINES = ["I don't trust Beto, vote nein", "who did you investigate?", "Chen ist Faschist"]
# The page's own worker, with sockets and requests that the page does not know of.
TAP = """{
  window.heard = {};
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => heard[data.id]?.push(data.text ?? data.body));
      window.post = (message) => ((heard[message.id] ??= []), this.postMessage({ message }));
    }
  };
  window.next = async (id) => {
    while (!heard[id].length) await new Promise((later) => setTimeout(later));
    return heard[id].shift();
  };
}"""
STORE = """async ([key, text]) => {
  const opening = indexedDB.open("secret-hitler");
  await new Promise((settle) => (opening.onsuccess = settle));
  const writing = opening.result.transaction("texts", "readwrite");
  writing.objectStore("texts").add(text, key);
  await new Promise((settle) => (writing.oncomplete = settle));
}"""
IDS = count(1000)


class InPage:
    def __init__(self, page):
        self._page, self._id = page, next(IDS)

    def post(self, **message):
        self._page.evaluate("(message) => post(message)", {"id": self._id, **message})
        return self

    def send(self, text):
        self.post(type="frame", text=text)

    def recv(self, _):
        return self._page.evaluate("(id) => next(id)", self._id)


def comparable(text):
    """A replay's id is not seeded, and the last digits of a chance depend on the processor."""
    return json.loads(re.sub(r"\b[0-9a-f]{24}\b", "ID", text), parse_float=Roughly)


class Roughly(float):
    __hash__ = None

    def __eq__(self, other):
        return abs(self - other) < 2e-3


def play(open_socket, get, tokens):
    """All that each seat is sent. Every socket is read dry after each command."""
    sockets, frames, states, luck = [], [[] for _ in tokens], [{} for _ in tokens], Random(1)

    def send(seat, frame, until):
        sockets[seat].send(json.dumps(frame))
        while (got := json.loads(text := sockets[seat].recv(PATIENCE)))["type"] != until:
            assert got["type"] != "error", got
            if got["type"] != "welcome":  # which names the page's build
                frames[seat].append(text)
            states[seat] |= got

    def do(seat, type, **fields):
        send(seat, {"type": type, "id": f"{sum(map(len, frames))}", **fields}, "ack")
        for other in range(len(sockets)):
            send(other, {"type": "ping"}, "pong")

    for seat, token in enumerate(tokens):
        sockets.append(open_socket())
        send(seat, {"type": "hello", "token": token, "language": ("en", "de")[seat % 2]}, "welcome")
        do(seat, "rename", name=f"{('Ana', 'Beto', 'Chen', 'Dara', 'Emil')[seat]} B")
    do(0, "start")
    for seat, line in enumerate(LINES):
        do(seat, "chat", text=line)
    while not states[0]["outcome"]:
        seat = states[0]["board"]["pending"][0]
        sockets[seat].send('{"type": "suggest"}')
        claims = [one for one in states[seat]["optional"] if one["actions"][0]["type"] == "claim"]
        for prompt in [*claims, states[seat]["prompt"]]:
            ja = [action for action in prompt["actions"] if action.get("ja")]
            do(seat, "act", prompt=prompt["id"], action=luck.choice(ja or prompt["actions"]))
    id = states[0]["outcome"]["replay"].split("/")[-1]
    told = [get(f"/api/replays/{id}"), get(f"/api/reports/{id}?seat=0")]
    return [[*map(comparable, texts)] for texts in (*frames, told)]


def test_a_game_with_talk_claims_and_a_review(visit, serve, sqlite_database, tmp_path):
    server = serve(sqlite_database, stopped_clock=True, scenes="on", rate_limits="off")
    staged, entry = first_entry(position(5), now=server.now)
    lobby = replace(entry, changes=entry.changes[:-2])
    create_table(sqlite_database, CODE, lobby)
    with ExitStack() as stack:
        served = play(
            lambda: stack.enter_context(connect(socket_url(server, CODE), proxy=None)),
            lambda path: httpx2.get(server.url + path, trust_env=False, timeout=PATIENCE).text,
            staged.tokens,
        )

    with StaticSite(tmp_path, f"{SEEDED}import time\ntime.time = lambda: {server.now}") as site:
        player = visit(None, origin=site.url())
        page = player.page
        page.add_init_script(TAP)
        player.go("#/puzzles/today").page.locator(".question").wait_for()
        page.evaluate(STORE, [f"table/{CODE}/00000001", msgspec.json.encode(lobby).decode()])
        in_page = play(
            lambda: InPage(page).post(type="open", code=CODE),
            lambda url: InPage(page).post(type="request", method="GET", url=url, bearer="").recv(0),
            staged.tokens,
        )

    assert len(served[0]) > 30
    assert any(line.get("understood") for frame in served[0] for line in frame.get("chat", ()))
    for ours, theirs in zip(in_page, served, strict=True):
        for number, frame in enumerate(theirs):
            assert ours[number] == frame
        assert len(ours) == len(theirs)
