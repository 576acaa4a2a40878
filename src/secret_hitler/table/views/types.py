"""What a member sees of a table. Like a game's view, each is built from an allow-list."""

from typing import Literal

from msgspec import Struct

from ...engine.actions import Action, Claim
from ...engine.briefing import Briefing
from ...engine.errors import Rule
from ...engine.rules import Rules
from ...engine.terms import Party, Reason, Role, Tiles
from ...engine.view import Sighting
from ..errors import Code
from ..model.options import BotKind, Options
from ..model.table import Stage

RatingProblem = Literal["rules", "bots", "shared_device", "no_profile", "shared_profile"]
RemovalCost = Literal["winners_gain_nothing", "remover_bears_loss"]


class Named(Struct, frozen=True):
    member: int
    name: str


class Proposal(Struct, frozen=True):
    """That a watcher take a seat."""

    member: int
    agreed: tuple[int, ...]  # the seats that consent so far, one for each device


class SeatInfo(Struct, frozen=True):
    member: int  # opaque; under anonymous names it is a different number during the game
    name: str
    portrait: int  # 0 to 11, distinct among the seats
    bot: BotKind | None  # set for a bot's own seat, and while one stands in
    stand_in: bool  # a bot is playing for the person named
    present: bool
    # Whom any player or the host may hand this seat to now.
    to_bot: bool
    to_watcher: bool
    needs_profile: bool  # in the lobby of a rated game
    removed: bool  # from the table, during this game
    shares_profile: bool  # in the lobby of a rated game
    alias: str | None  # what they went by in the anonymous game that has just ended
    result_for: Named | None  # who was dealt the seat, and gets its result
    handed_over: bool  # to somebody who was not dealt it
    shares_with: str | None  # whose device they use, unless anonymous names are in force
    proposals: tuple[Proposal, ...]  # while it is `to_watcher`
    removal_cost: RemovalCost | None  # at the end of a rated game, if its player was removed


class WatcherInfo(Struct, frozen=True):
    member: int
    name: str  # their `label`, to those who must not hear the watchers
    present: bool
    volunteer: bool
    only_seat: int | None  # the one seat that they may take, having held it in this game
    label: str | None  # such as "#A": what the living know somebody by who came during the game


class Score(Struct, frozen=True):
    """One member's evening at this table."""

    member: int
    name: str
    games: int
    wins: int


class Redeal(Struct, frozen=True):
    votes: int
    needed: int
    can_pass: bool  # enough people are around to vote
    unrated: bool  # this deal is rated, and the next would not be


class TableInfo(Struct, frozen=True):
    code: str
    stage: Stage
    game: int  # how many deals there have been
    host: int | None  # None while there is none, or while anonymous names hide them
    seats: tuple[SeatInfo, ...]  # clockwise; at the end of a game, still those of that game
    watchers: tuple[WatcherInfo, ...]
    options: Options
    was_listed: bool  # now or ever, so voices go only through a relay
    rules: Rules | None  # in the lobby, for this many players or five; None if they cannot work
    cards: tuple[Role, ...]  # the role cards that those rules deal
    briefings: tuple[Briefing, ...]  # what each of those cards says
    graded: bool  # whether a review grades the decisions under those rules
    cannot_start: Code | None
    paused: bool
    redeal: Redeal | None  # during a game
    consents_needed: int  # from players, before a seat goes to a watcher
    scores: tuple[Score, ...]  # best first; empty while anonymous names are in force
    last_replay: str | None  # the path of the last finished game
    rated: bool  # this deal
    rating_problem: RatingProblem | None  # between the games of a rated table
    screens: int  # sockets that watch without a name
    expert_for_master: bool  # a master is seated, and was not trained for these rules
    language_model: bool  # the players' chat goes to one
    has_scenes: bool  # its frames may bring `scenes`
    club: str | None  # the id of the club that seated it


class Barred(Struct, frozen=True):
    seat: int
    rule: Rule


class Prompt(Struct, frozen=True):
    """One decision. Its id is never reused, and survives a restart."""

    id: str
    actions: tuple[Action, ...]
    barred: tuple[Barred, ...] = ()  # when picking a seat, why each other one is not offered


class Sharer(Struct, frozen=True):
    """One of those who use the same device."""

    member: int  # for a hello's `as_member`
    name: str  # their own, even under an alias
    seat: int
    claims: tuple[Prompt, ...]  # that anybody at the device can enter for them
    owner: bool  # of the device


class You(Struct, frozen=True):
    member: int | None  # None without a token
    seat: int | None
    in_next_game: bool
    host: bool
    silenced: Rule | Literal["name_needed", "covered"] | None  # why chat would be refused
    wants_redeal: bool
    can_reclaim: bool
    result_seat: int | None  # the seat whose result is yours, whoever holds it now
    muted: tuple[int, ...]
    stood_in: bool  # a bot plays your seat, or finished the game in it
    sharers: tuple[Sharer, ...]  # everyone seated at this device, if it is shared
    # Whether the table would accept these now.
    can_sit: bool
    can_share: bool  # `add_sharer`
    can_steer: bool  # `pause`, `nudge` and `hand_over`


class OwnLine(Struct, frozen=True):
    """What a player can still do about how one of their typed lines was read."""

    number: int
    can_withdraw: bool
    maybe: tuple[str, ...]  # readings to choose from, in words
    claims: tuple[Claim, ...]  # the stories that fit it, about one thing that they may claim


class Secrets(Struct, frozen=True):
    """What this seat alone knows."""

    role: Role
    known_roles: tuple[Role | None, ...]
    hand: Tiles | None
    ballot: bool | None
    sightings: tuple[Sighting, ...]
    narrowed_roles: tuple[tuple[Role, ...], ...] = ()


class Result(Struct, frozen=True):
    winner: Party
    reason: Reason
    roles: tuple[Role, ...]
    replay: str  # a path; with .json added, the game file
