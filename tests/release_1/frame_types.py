"""The frames that release 1's `join` could read. Like it, most pass over an unknown field."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from tests.release_1 import game_types as game

Rule = Literal[
    "already_investigated",
    "claim_not_open",
    "dead",
    "game_over",
    "government_silent",
    "not_your_turn",
    "same_ballot",
    "target_dead",
    "target_self",
    "term_limited",
    "tile_not_held",
    "veto_locked",
    "veto_refused",
    "wrong_phase",
]


class Barred(Struct, frozen=True):
    seat: int
    rule: Rule


class Prompt(Struct, frozen=True):
    id: str
    actions: tuple[game.Action, ...]
    barred: tuple[Barred, ...] = ()


class Result(Struct, frozen=True):
    winner: game.Party
    reason: game.Reason
    roles: tuple[game.Role, ...]
    replay: str


Stage = Literal["ended", "lobby", "playing"]

BotKind = Literal["casual", "expert", "random", "selfish"]


class SeatInfo(Struct, frozen=True):
    member: int
    name: str
    portrait: int
    bot: BotKind | None
    stand_in: bool
    present: bool
    to_bot: bool
    to_watcher: bool
    needs_profile: bool
    removed: bool


class WatcherInfo(Struct, frozen=True):
    member: int
    name: str
    present: bool
    volunteer: bool
    only_seat: int | None


Preset = Literal["custom", "official", "rebalanced"]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    fascists: int | None = None
    hitler_knows_fascists: bool | None = None
    powers: tuple[game.Power | None, ...] | None = None
    liberal_tiles: int | None = None
    fascist_tiles: int | None = None
    liberal_start: int | None = None
    fascist_start: int | None = None
    hitler_zone: int | None = None
    veto_zone: int | None = None


class Options(Struct, frozen=True):
    preset: Preset = "official"
    custom: HouseRules = HouseRules()
    anonymous: bool = False
    aids: bool = True
    turn_seconds: Annotated[int, Meta(ge=1, le=3600)] | None = None
    listed: bool = False
    rated: bool = False


Code = Literal[
    "already_investigated",
    "already_seated",
    "bad_file",
    "bad_name",
    "bad_origin",
    "bad_profile",
    "bad_text",
    "bad_token",
    "bad_transfer",
    "barred",
    "claim_not_open",
    "dead",
    "deck_too_large",
    "deck_too_small",
    "fascist_count",
    "game_over",
    "game_running",
    "government_silent",
    "held_another_seat",
    "internal",
    "malformed",
    "name_needed",
    "no_game",
    "no_member",
    "no_table",
    "not_found",
    "not_host",
    "not_offered",
    "not_rateable",
    "not_seated",
    "not_volunteer",
    "not_your_turn",
    "nothing_to_reclaim",
    "paused",
    "player_count",
    "rate_limited",
    "same_ballot",
    "seat_not_absent",
    "stale_prompt",
    "starting_track",
    "table_closed",
    "table_full",
    "target_dead",
    "target_self",
    "term_limited",
    "threshold",
    "tile_not_held",
    "too_few_players",
    "too_large",
    "too_many_executions",
    "too_many_sockets",
    "too_many_watchers",
    "track_length",
    "unavailable",
    "veto_locked",
    "veto_refused",
    "wrong_phase",
]


class Redeal(Struct, frozen=True):
    votes: int
    needed: int


class Score(Struct, frozen=True):
    member: int
    name: str
    games: int
    wins: int


class TableInfo(Struct, frozen=True):
    code: str
    stage: Stage
    game: int
    host: int | None
    seats: tuple[SeatInfo, ...]
    watchers: tuple[WatcherInfo, ...]
    options: Options
    rules: game.Rules | None
    cannot_start: Code | None
    paused: bool
    redeal: Redeal | None
    scores: tuple[Score, ...]
    last_replay: str | None


class You(Struct, frozen=True):
    member: int | None
    seat: int | None
    in_next_game: bool
    host: bool
    silenced: Rule | Literal["name_needed"] | None
    wants_redeal: bool
    can_reclaim: bool


class Secrets(Struct, frozen=True):
    role: game.Role
    known_roles: tuple[game.Role | None, ...]
    hand: tuple[game.Party, ...] | None
    ballot: bool | None
    sightings: tuple[game.Sighting, ...]


class PileOdds(Struct, frozen=True):
    fewest_liberals: int
    most_liberals: int
    next_draw: tuple[float, ...]


class DeckOdds(Struct, frozen=True):
    liberals_unplayed: int
    fascists_unplayed: int
    certain: PileOdds
    if_claims_true: PileOdds | None


class Conflict(Struct, frozen=True):
    kind: Literal["accusation", "hands", "missing_liberal", "peek", "policy"]
    round: int
    seats: tuple[int, ...]
    other_round: int | None = None


class Aids(Struct, frozen=True):
    deck: DeckOdds
    conflicts: tuple[Conflict, ...]


PhraseKind = Literal[
    "dispute", "nein", "pick_me", "shot", "suspect", "trust", "unsure", "whom", "why"
]

EvidenceKind = Literal[
    "accused",
    "backed",
    "ballots",
    "chose_fascist",
    "cleared",
    "conflict",
    "could_be_hitler",
    "deck",
    "disproved",
    "elimination",
    "executed",
    "fascist_policies",
    "liberal_policies",
    "lied_about_me",
    "not_hitler",
    "saw_fascist",
    "saw_liberal",
    "untested",
]


class Evidence(Struct, frozen=True):
    kind: EvidenceKind
    seat: int
    other: int | None = None
    round: int | None = None
    count: int | None = None


class Phrase(Struct, frozen=True):
    kind: PhraseKind
    target: int | None = None
    round: int | None = None
    evidence: Evidence | None = None


class Message(Struct, frozen=True, tag="message"):
    member: int
    name: str
    seat: int | None
    game: int
    round: int | None
    text: str | None
    phrase: Phrase | None
    gallery: bool


NoticeKind = Literal[
    "bot_stands_in",
    "joined",
    "left",
    "new_host",
    "paused",
    "reclaimed",
    "redealt",
    "removed",
    "resumed",
    "started",
    "timed_out",
    "took_over",
    "watching",
]


class Notice(Struct, frozen=True, tag="notice"):
    kind: NoticeKind
    name: str | None = None
    other: str | None = None


class State(Struct, frozen=True, tag="state"):
    prompt: Prompt | None
    outcome: Result | None
    seconds_left: float | None
    full: bool
    table: TableInfo | UnsetType = UNSET
    you: You | UnsetType = UNSET
    board: game.Board | UnsetType | None = UNSET
    secrets: Secrets | UnsetType | None = UNSET
    aids: Aids | UnsetType | None = UNSET
    optional: tuple[Prompt, ...] | UnsetType = UNSET
    rounds: list[game.Round] | UnsetType = UNSET
    events: list[game.Event] | UnsetType = UNSET
    chat: list[Message | Notice] | UnsetType = UNSET


class Ack(Struct, frozen=True, tag="ack"):
    id: (
        Annotated[str, Meta(max_length=64)]
        | Annotated[int, Meta(ge=-9007199254740992, le=9007199254740992)]
    )


class Error(Struct, frozen=True, tag="error"):
    id: (
        Annotated[str, Meta(max_length=64)]
        | Annotated[int, Meta(ge=-9007199254740992, le=9007199254740992)]
        | None
    )
    code: Code
    message: str


class Pong(Struct, frozen=True, tag="pong"):
    pass


class Goodbye(Struct, frozen=True, tag="goodbye"):
    reason: Literal["bad_token", "left", "moved", "no_table", "removed", "table_closed"]


ServerFrame = State | Ack | Error | Pong | Goodbye
