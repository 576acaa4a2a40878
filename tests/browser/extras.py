"""The other players of a staged game, on bare sockets, which cost far less than a page each."""

import json
from contextlib import ExitStack
from uuid import uuid4

from websockets.sync.client import connect

from tests.servers import Server
from tests.wire import PATIENCE, socket_url


class Extra:
    def __init__(self, sockets: ExitStack, server: Server, code: str, token: str) -> None:
        url = socket_url(server, code)
        self.socket = sockets.enter_context(connect(url, proxy=None, max_queue=None))
        self.socket.send(json.dumps({"type": "hello", "token": token}))
        self.prompt = self.outcome = self.board = None
        while self.read()["type"] == "welcome":
            pass

    def read(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        if frame["type"] == "state":
            self.prompt, self.outcome = frame["prompt"], frame["outcome"]
            self.board = frame.get("board", self.board)
        return frame

    def do(self, type, **fields):
        id = uuid4().hex
        self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        while (answer := self.read()).get("id") != id:
            pass
        assert answer["type"] == "ack", answer

    def act(self, **wanted: object) -> None:
        """Waits until an action with these fields is offered, and plays it."""
        while True:
            for action in self.prompt["actions"] if self.prompt else ():
                if wanted.items() <= action.items():
                    return self.do("act", prompt=self.prompt["id"], action=action)
            self.read()


def play_out(server, code, tokens, rng):
    """Plays every seat to the end, voting Ja and otherwise at random."""
    with ExitStack() as sockets:
        extras = [Extra(sockets, server, code, token) for token in tokens]
        mover = extras[0]
        while not mover.outcome:
            board = mover.board
            mover = extras[board["pending"][0]]
            while mover.board != board or not mover.prompt:
                mover.read()
            voting = board["phase"] == "election"
            mover.act(**({"ja": True} if voting else rng.choice(mover.prompt["actions"])))
