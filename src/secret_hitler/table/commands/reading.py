"""Understands a seated player's typed line, given what the whole table has seen and heard."""

from typing import get_args

from ...talk.kinds import Language, PhraseKind, Question
from ...talk.phrases import Phrase, Remark
from ...talk.reader.reading import read
from ...talk.reader.setting import Setting
from ..model.changes import Speech
from ..model.match import Match
from ..model.member import Member
from ..model.table import Table

_STILL_SPOKEN_TO = 4  # remarks
# What a name alone says, by the phase or by the topic of the question that it answers.
_BARE_NAME: dict[str | None, PhraseKind] = {
    "nomination": "urge_nominate",
    "investigation": "urge_investigate",
    "special_election": "urge_special_election",
    "execution": "urge_execute",
    "trust": "trust",
    "hitler": "suspect",
    None: "suspect",
}


def typed_speech(table: Table, member: Member, text: str, language: Language | None) -> Speech:
    if member not in table.seated:
        return Speech(text)
    seat = table.seated.index(member)
    setting = _setting(table.match, seat) if table.match else Setting()
    reading = read(text, table.seat_names(), seat, language or "en", setting)
    # Somebody waits for an answer, if only to hear that nobody followed.
    unread = (Phrase("unread"),) if reading.to or reading.asks else ()
    # "Why do you suspect Bruno?" is answered by an opinion of Bruno, which comes with its reason.
    phrases = tuple(
        Phrase("ask_opinion", reading.judged)
        if phrase.kind == "why" and reading.to and reading.judged is not None
        else phrase
        for phrase in reading.phrases
    )
    return Speech(text, None, phrases or unread, reading.to, reading.language)


def _setting(match: Match, seat: int) -> Setting:
    view = match.history.view(None)
    last = _last_word_to(seat, match.remarks[-_STILL_SPOKEN_TO:])
    asked_whom = last is not None and last.phrase.kind == "whom"
    bare_name = _BARE_NAME.get(last.phrase.topic if last and asked_whom else view.phase)
    governed = [row for row in view.rounds if row.chancellor is not None][-1:]
    return Setting(
        view.president,
        governed[0].chancellor if governed else None,
        last.seat if last else None,
        None if seat == view.president and not asked_whom else bare_name,
        view.phase == "election",
        last is not None and last.phrase.kind in get_args(Question),
    )


def _last_word_to(seat: int, remarks: tuple[Remark, ...]) -> Remark | None:
    """The latest remark to or about that seat, or the answer to its own, or else the very last."""
    for index in reversed(range(len(remarks))):
        remark = remarks[index]
        if remark.seat == seat:
            meant = {*remark.to, remark.phrase.target} - {None}
            since = [r for r in remarks[index + 1 :] if r.seat != seat]
            answers = [r for r in since if r.seat in meant or not meant]
            if answers:
                return answers[-1]
        elif seat in (*remark.to, remark.phrase.target):
            return remark
    others = [remark for remark in remarks[-1:] if remark.seat != seat]
    return others[0] if others else None
