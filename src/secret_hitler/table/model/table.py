"""A table in memory. Only `apply` changes it, and only with entries that are durable."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct, field

from ...engine.rules import Rules
from ...talk.characters import CHARACTERS, Character
from ...talk.phrases import Phrase
from ..errors import Refused
from .changes import OpenedForClub
from .lines import Post
from .match import Match
from .member import Member
from .options import Options
from .person import Person, Spending
from .receipts import Receipts
from .recording import Recording

Stage = Literal["lobby", "playing", "ended"]
Farewell = Literal["removed", "left", "moved"]
_PORTRAITS = len(CHARACTERS)


class Table(Struct):
    code: str
    has_scenes: bool = False  # its host's choice, which the log does not hold
    seq: int = 0
    touched_at: float = 0
    members: dict[int, Member] = field(default_factory=dict)  # everyone who ever came
    active_members: list[Member] = field(default_factory=list)  # those who still belong
    lineup: list[Member] = field(default_factory=list)  # the seats of the next game
    order: list[Member] = field(default_factory=list)  # of the last game, for those who come back
    people: dict[str, Person] = field(default_factory=dict)  # by profile and by device
    scored: list[Person] = field(default_factory=list)
    host: Member | None = None
    options: Options = Options()
    club: OpenedForClub | None = None
    was_listed: bool = False  # so strangers may be here
    was_slow: bool = False
    match: Match | None = None
    recording: Recording | None = None  # in place of a match
    games: int = 0
    results: int = 0  # how many games have one
    last_finished: int = 0  # which of those deals
    last_replay: str | None = None
    barred: set[str] = field(default_factory=set)
    kept_screens: frozenset[int] = frozenset()  # by number: those that the lock lets back in
    latecomers: int = 0  # since a game last ended
    farewells: dict[str, Farewell] = field(default_factory=dict)  # by dead token
    posts: list[Post] = field(default_factory=list)  # the latest
    posted: int = 0
    receipts: Receipts = field(default_factory=Receipts)
    aliases_used: tuple[str, ...] = ()  # lately
    spending: dict[str, Spending] = field(
        default_factory=lambda: defaultdict(Spending)
    )  # visitors'
    epoch: int = 0  # moves on whenever what was sent to clients can no longer be added to
    closed: bool = False

    @property
    def running(self) -> Match | None:
        match = self.match
        return match if match and match.history.state.outcome is None else None

    @property
    def stage(self) -> Stage:
        if self.recording:
            return "ended" if self.recording.game.result else "playing"
        return "playing" if self.running else "ended" if self.match else "lobby"

    @property
    def masked(self) -> bool:
        return self.options.anonymous and self.running is not None

    @property
    def seated(self) -> list[Member]:
        """As shown: at the end of a game, still those of that game."""
        if self.recording:
            return self.recording.members
        return [seat.holder for seat in self.match.seats] if self.match else self.lineup

    def on_device_of(self, member: Member) -> list[Member]:
        """Its owner first."""
        owner = member.device_owner
        return [owner, *(other for other in self.active_members if other.shares_with is owner)]

    def score(self, person: Person, won: bool, games: int = 1) -> None:
        """With `games` of -1, it takes a result back."""
        self.scored += [] if person in self.scored else [person]
        person.games += games
        person.wins += games * won

    @property
    def rules_shown(self) -> Rules | None:
        """Those of the game under way or just ended."""
        if self.recording:
            return self.recording.game.at.rules
        return self.match.history.state.rules if self.match else None

    def seat_names(self) -> tuple[str, ...]:
        return tuple(self.public_identity(member)[1] for member in self.seated)

    def doers(self, phrase: Phrase | None) -> tuple[str, ...]:
        """By seat, whose deeds the phrase tells of. An alias covers all who have had it."""
        cited = {c.round for c in phrase.citations if c.round} if phrase else set()
        rounds = {phrase.evidence.round} if phrase and phrase.evidence else cited
        if not rounds or not (match := self.match) or self.masked:
            return ()
        round = rounds.pop() if len(rounds) == 1 else None
        return tuple(
            " / ".join(match.names_in(seat, round))
            if len(match.names_in(seat, None)) > 1
            else member.name
            for seat, member in enumerate(self.seated)
        )

    def character_at(self, seat: int) -> Character:
        """That of the face on show, so a stand-in's voice gives away no alias."""
        return CHARACTERS[self.match.portrait(seat) if self.match else self.lineup[seat].portrait]

    def game(self) -> Match:
        if not (match := self.running):
            raise Refused("no_game", "No game is running at this table.")
        return match

    def need_no_game(self) -> None:
        if self.stage == "playing":
            raise Refused("game_running", "A game is running; you can watch until it ends.")

    def free_portrait(self, member: int) -> int:
        # Starting from the code gives each table its own faces.
        return self.next_free_portrait(sum(self.code.encode()) + member * 5)

    def next_free_portrait(self, first: int) -> int:
        playing = [seat.holder for seat in self.running.seats] if self.running else []
        taken = {other.portrait for other in (*self.lineup, *playing)}
        faces = ((first + step) % _PORTRAITS for step in range(_PORTRAITS))
        return next(face for face in faces if face not in taken)

    def person_known_by(self, *fingerprints: str | None) -> Person | None:
        return next((self.people[key] for key in fingerprints if key in self.people), None)

    def owner_of(self, token: str) -> Member | None:
        return next((member for member in self.active_members if member.token == token), None)

    def public_identity(self, member: Member) -> tuple[int, str]:
        """The number and name that the others know this member by, now."""
        if (match := self.running) and (seat := match.seat_of(member)) is not None:
            alias = match.seats[seat].alias
            if alias:
                return -(self.games * 100 + seat), alias
        return member.id, member.name

    def unmasked(self, member: Member) -> Member | None:
        """The member, unless they go by an alias now."""
        return member if self.public_identity(member)[0] == member.id else None

    def known_as(self, number: int) -> Member:
        for member in self.active_members:
            if self.public_identity(member)[0] == number:
                return member
        raise Refused("no_member", f"Nobody at this table has the number {number}.")


def game_of_alias(number: int) -> int:
    """Which deal a number from `public_identity` belongs to, or 0 if it is a member's own."""
    return max(0, -number // 100)


def replay_path(game: str) -> str:
    return f"/replays/{game}"
