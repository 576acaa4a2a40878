"""What passes between a page and its worker, in place of HTTP and WebSockets."""

from typing import Literal

from msgspec import Struct

StorageState = Literal[
    "saving",
    "failing",  # a write has failed, and play waits
    "unsaved",  # play goes on in memory
]


class _Message(Struct, tag_field="type"):
    pass


class HostRequest(_Message, tag="request"):
    """Its body travels beside it."""

    id: int
    method: str
    url: str
    bearer: str


class HostResponse(_Message, tag="response"):
    id: int
    ok: bool
    body: str


class OpenSocket(_Message, tag="open"):
    id: int
    code: str


class SocketFrame(_Message, tag="frame"):
    id: int
    text: str
    hidden: bool = False  # it comes from a tab that is out of sight


class CloseSocket(_Message, tag="close"):
    id: int


class ReaderCame(_Message, tag="reader"):
    """The chat reader's weights travel beside it."""


class GoOnUnsaved(_Message, tag="go_on_unsaved"):
    pass


class StorageChanged(_Message, tag="storage"):
    state: StorageState


class Driving(_Message, tag="driving"):
    """To the other tabs: this one has moved at that table, or is about to."""

    code: str


ToWorker = HostRequest | OpenSocket | SocketFrame | CloseSocket | ReaderCame | GoOnUnsaved | Driving
FromWorker = HostResponse | SocketFrame | CloseSocket | StorageChanged | Driving
