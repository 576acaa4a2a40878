"""Writes the client's protocol types from the Python ones.

Usage: python tools/protocol_types.py
"""

import json
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import inspect as mi

from secret_hitler.browser import messages
from secret_hitler.club import commands as club_commands
from secret_hitler.club import model as club
from secret_hitler.club import story, views
from secret_hitler.engine import actions, errors, events, terms
from secret_hitler.engine.powers import POWERS
from secret_hitler.engine.roles import ROLES, has_won
from secret_hitler.engine.variants import EXTRA_POWERS, VARIANTS
from secret_hitler.host.protocol import http, socket
from secret_hitler.server.clubs import protocol as clubs
from secret_hitler.study.model import Lesson, LessonId, Puzzle, PuzzleIndex, Theme
from secret_hitler.study.progress import Level
from secret_hitler.study.replay.model import ActKind, BoxReplay, Replay
from secret_hitler.study.review.model import Review
from secret_hitler.table.box.answers import Answer
from secret_hitler.table.box.night import NightStep
from secret_hitler.table.commands import types as commands
from secret_hitler.table.errors import Code
from secret_hitler.table.model import options
from secret_hitler.table.model.lines import Line, NoticeKind
from secret_hitler.table.model.table import Stage
from secret_hitler.talk.evidence import EvidenceKind
from secret_hitler.talk.kinds import PhraseKind

TARGET = Path(__file__).parents[1] / "web" / "src" / "shared" / "protocol.ts"
ALIASES: dict[str, Any] = {
    "Party": terms.Party,
    "Role": terms.Role,
    "Power": terms.Power,
    "Phase": terms.Phase,
    "Reason": terms.Reason,
    "Subject": terms.Subject,
    "Rule": errors.Rule,
    "Variant": terms.Switch,
    "Code": Code,
    "Preset": options.Preset,
    "BotKind": options.BotKind,
    "Stage": Stage,
    "NoticeKind": NoticeKind,
    "PhraseKind": PhraseKind,
    "EvidenceKind": EvidenceKind,
    "ActKind": ActKind,
    "Theme": Theme,
    "LessonId": LessonId,
    "Level": Level,
    "Action": actions.Action,
    "GameEvent": events.Event,
    "Line": Line,
    "Answer": Answer,
    "NightStep": NightStep,
    "Command": commands.Command,
    "ClientFrame": socket.ClientFrame,
    "ServerFrame": socket.ServerFrame,
    "Way": club.Way,
    "ClubPreset": club.ClubPreset,
    "HonourKind": story.HonourKind,
    "ClubCommand": club_commands.ClubCommand,
    "StorageState": messages.StorageState,
    "ToWorker": messages.ToWorker,
    "FromWorker": messages.FromWorker,
}
# The client may leave out a default in what it sends; the server never does.
REQUESTS = {
    *get_args(socket.ClientFrame),
    *get_args(club_commands.ClubCommand),
    clubs.FoundClub,
    clubs.ClaimSeat,
    http.Join,
    http.Open,
    http.Knock,
    http.Arrival,
    http.AskForTalk,
}
NUMBERS = (
    "LIBERAL_POLICIES_TO_WIN",
    "FASCIST_POLICIES_TO_WIN",
    "FAILURES_TO_CHAOS",
    "HAND_SIZE",
    "MIN_PLAYERS",
    "MAX_PLAYERS",
)
RENAMED = {"Error": "ErrorFrame", "Pick": "PickAction"}
SCALARS = {
    mi.IntType: "number",
    mi.FloatType: "number",
    mi.StrType: "string",
    mi.BoolType: "boolean",
    mi.NoneType: "null",
}


class Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        self.aliases: dict[str, str] = {}

    def spell(self, kind: mi.Type) -> str:
        match kind:
            case mi.StructType():
                return self._interface(kind)
            case mi.LiteralType():
                return self._named(" | ".join(map(json.dumps, kind.values)))
            case mi.UnionType():
                parts = [self.spell(part) for part in kind.types]
                rest = self._named(" | ".join(part for part in parts if part != "null"))
                return f"{rest} | null" if "null" in parts else rest
            case mi.ListType() | mi.VarTupleType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if " " in item else f"{item}[]"
        return SCALARS[type(kind)]

    def _named(self, spelled: str) -> str:
        return self.aliases.get(spelled, spelled)

    def _interface(self, struct: mi.StructType) -> str:
        name = RENAMED.get(struct.cls.__name__, struct.cls.__name__)
        assert self._classes.setdefault(name, struct.cls) is struct.cls, f"Two are called {name}."
        if name not in self.interfaces:
            lines = [f"  {struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag else []
            defaults = {field.name: field.default for field in msgspec.structs.fields(struct.cls)}
            for field in struct.fields:
                unset = defaults[field.name] is msgspec.UNSET
                optional = unset or (struct.cls in REQUESTS and not field.required)
                lines.append(f"  {field.name}{'?' * optional}: {self.spell(field.type)};")
            self.interfaces[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name


def constants() -> list[str]:
    """What the client needs while it runs: the rules' fixed facts."""
    named: dict[str, object] = {
        "ROLES: Record<Role, { party: Party; dealt_if: Variant | null }>": {
            role: {"party": rules.party, "dealt_if": rules.dealt_if}
            for role, rules in ROLES.items()
        },
        "VARIANTS: Variant[]": [*VARIANTS],
        "EXTRA_POWERS: Power[]": EXTRA_POWERS,
        "POWERS: Record<Power, { shows: Subject | null; seen_by_target: boolean }>": {
            power: {"shows": rules.shows, "seen_by_target": rules.seen_by_target}
            for power, rules in POWERS.items()
        },
        "WINNERS: Record<Reason, Role[]>": {
            reason: [role for role in ROLES if has_won(role, reason)]
            for reason in get_args(terms.Reason)
        },
        **{name: getattr(terms, name) for name in NUMBERS},
    }
    return [f"export const {name} = {json.dumps(value)};" for name, value in named.items()]


def source() -> str:
    writer = Writer()
    for name, alias in ALIASES.items():
        writer.aliases[writer.spell(mi.type_info(alias))] = name
    bodies = [body for body in vars(http).values() if isinstance(body, type)]
    for struct in [
        Replay,
        BoxReplay,
        Review,
        Puzzle,
        PuzzleIndex,
        Lesson,
        views.ClubView,
        views.GameView,
        story.SeasonStory,
        story.MemberRecord,
        clubs.FoundClub,
        clubs.ClubCard,
        clubs.ClaimSeat,
        clubs.TableProgress,
        *(body for body in bodies if body.__module__ == http.__name__),
    ]:
        writer.spell(mi.type_info(struct))
    header = "// Generated by tools/protocol_types.py from the Python types, which are documented."
    aliases = [f"export type {name} = {spelled};" for spelled, name in writer.aliases.items()]
    return "\n\n".join([header, *aliases, *constants(), *writer.interfaces.values()]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
