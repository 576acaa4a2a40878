"""What one socket is sent: the whole history once, and then only what is new."""

from msgspec.structs import replace

from ...engine.ledger import Round
from ...table import limits
from ...table.commands import chat, play
from ...table.model.lines import Line, Post
from ...table.model.match import Match
from ...table.model.member import Member
from ...table.model.scenes import Scene
from ...table.model.table import Table
from ...table.views import build_views, hearing, muted_names
from ...table.views.speech import as_read, own_lines
from ...table.views.types import OwnLine, Prompt, TableInfo, You
from ...talk.kinds import Language
from ..protocol.socket import State
from ..tables.snapshot import Snapshot


class Feed:
    """Remembers what a socket has, so a slow one gets fewer frames rather than a backlog."""

    def __init__(
        self, member: Member | None, language: Language | None = None, covered: bool = False
    ) -> None:
        """With no language given, it follows the one that the member's last line named."""
        self._member, self._covered = member, covered
        self.language: Language = language or "en"
        self._adapts = language is None
        self._basis: tuple[int, int | None] | None = None
        self._version: object = None
        self._you: tuple[TableInfo, You] | None = None
        self._forget()

    def _forget(self) -> None:
        self._held: dict[str, object] = {}
        self._always: tuple[Prompt | None, object, object] = (None, None, None)
        self._rounds: tuple[Round, ...] = ()
        self._events = 0
        self._scenes: tuple[Scene, ...] = ()
        self._posted = 0
        self._held_back: list[Post] = []
        self._optional_for: tuple[object, tuple[Prompt, ...]] | None = None

    def next(self, snapshot: Snapshot, now: float) -> State | None:
        """The frame that brings the socket up to date, or None if it could see no change."""
        held, self._version = self._version, snapshot.version
        if held is snapshot.version:
            return None
        ballot = snapshot.ballot
        if ballot and ballot.after is held and self._basis and self._basis[1] != ballot.seat:
            return self._after_anothers_ballot(snapshot, now)
        return self._compare(snapshot, now)

    def _after_anothers_ballot(self, snapshot: Snapshot, now: float) -> State | None:
        """Most moves are ballots, and those show only in who is awaited."""
        if snapshot.board == self._held["board"]:
            return None
        self._held["board"] = snapshot.board
        seconds = play.seconds_left(snapshot.table, now)
        return State(self._always[0], None, seconds, False, board=snapshot.board)

    def _compare(self, snapshot: Snapshot, now: float) -> State | None:
        table, match = snapshot.table, snapshot.table.match
        you = self._you_at(snapshot)
        seat = you.seat if match else None
        full = self._basis != (table.epoch, seat)
        if full:
            self._basis = (table.epoch, seat)
            self._forget()

        playing = seat if not you.can_reclaim else None
        prompt = play.prompt(table, match, playing) if match and playing is not None else None
        secrets = build_views.secrets(match, seat) if match and seat is not None else None
        held = self._held
        news: dict[str, object] = {}
        for name, part in (
            ("table", snapshot.info_for(self._member)),
            ("you", you),
            ("board", snapshot.board),
            ("secrets", secrets),
            ("aids", snapshot.aids(match.history, seat) if match and table.options.aids else None),
            ("credits", snapshot.credits_for(self._member)),
            ("box", snapshot.box),
            ("optional", self._optional(table, match, playing)),
            ("own_lines", self._own_lines(table, match, playing)),
        ):
            if full or (part is not held[name] and part != held[name]):
                held[name] = news[name] = part
        for name, added in (
            ("rounds", self._new_rounds(snapshot.rounds)),
            ("events", match.history.events(seat, self._events) if match else []),
            ("chat", self._new_lines(table)),
        ):
            if added or full:
                news[name] = added
        self._events = len(match.history.log) if match else 0
        if match and match.scenes is not self._scenes:
            self._scenes = match.scenes
            # Whoever comes in the middle of a scene, or after it, catches up at once.
            if now < match.scenes_end and (not full or match.scenes[0].kind == "deal"):
                news["scenes"] = match.scenes

        always = (prompt, snapshot.outcome, play.deadline(table))
        if not news and always == self._always:
            return None
        self._always = always
        return State(prompt, snapshot.outcome, play.seconds_left(table, now), full, **news)  # type: ignore[arg-type]

    def _you_at(self, snapshot: Snapshot) -> You:
        """Moves keep a snapshot's `info`, and change only whether a lone player may speak."""
        info, you = self._you or (None, None)
        if not you or you.sharers or info is not snapshot.info:
            you = build_views.you(snapshot.table, self._member, self._covered)
        elif (silenced := chat.silenced(snapshot.table, self._member)) != you.silenced:
            you = replace(you, silenced=silenced)
        self._you = snapshot.info, you
        return you

    def _new_rounds(self, rounds: tuple[Round, ...]) -> list[Round]:
        held, self._rounds = self._rounds, rounds
        if rounds is held:
            return []
        return [row for n, row in enumerate(rounds) if n >= len(held) or row is not held[n]]

    def _new_lines(self, table: Table) -> list[Line]:
        if self._posted == table.posted and not self._held_back:
            return []
        posts = self._held_back + [post for post in table.posts if post.number >= self._posted]
        self._posted, self._held_back, lines = table.posted, [], []
        for post in posts[-limits.CHAT_KEPT :]:
            if hearing.is_held_back(table, self._member, post):
                self._held_back.append(post)
            elif not hearing.is_muted(self._member, post):
                if self._adapts and post.voice and post.author is self._member:
                    self.language = post.voice.language or self.language
                shown = muted_names.in_post(table, self._member, post)
                lines.append(as_read(shown, self._member, self.language))
        return lines

    def _own_lines(
        self, table: Table, match: Match | None, seat: int | None
    ) -> tuple[OwnLine, ...]:
        return own_lines(table, match, seat, self.language) if match and seat is not None else ()

    def _optional(self, table: Table, match: Match | None, seat: int | None) -> tuple[Prompt, ...]:
        if match is None or seat is None:
            return ()
        state = match.history.state
        basis = (state.round, state.phase, state.ballots[seat], state.open_claims)
        if self._optional_for is None or self._optional_for[0] != basis:
            self._optional_for = (basis, play.optional_prompts(table, match, seat))
        return self._optional_for[1]
