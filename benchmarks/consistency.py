"""How often a Liberal bot goes against its word.

It judges from the ledger and the talk alone, and shares no code with the bots.

python -m benchmarks.consistency casual|expert|master GAMES SEED
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from secret_hitler import Game
from secret_hitler.bots import Bot, Phrase, Remark
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.bots.roster import find_bot
from secret_hitler.engine.ledger import Round

PLAYERS = 7
_FOR_JA = ("urge_ja", "will_ja", "persuaded_ja")
_FOR_NEIN = ("urge_nein", "will_nein", "persuaded_nein")
_BALLOTS = (*_FOR_JA, *_FOR_NEIN)
_BLAME = ("suspect", "hit_back", "dispute", "distrust", "urge_avoid", "urge_execute")
_PRAISE = ("trust", "side", "urge_nominate", "urge_special_election", "urge_spare")
_FRIENDLY = ("nomination", "special_election")


class Act(NamedTuple):
    """A ballot or a pick on which the seat's words had a bearing."""

    word: str
    against: bool
    explained: bool


# The headline is about these. A named ballot is nearly always kept, and would swamp them.
_PROPOSED = "votes on a Chancellor whom it proposed"
_SUSPECT = "votes on a government with its suspect"
_PICKS = "picks its suspect for office or a shot"


class Record:
    """One game. `before[round, phase]` is how many remarks preceded that decision."""

    def __init__(self, bot: type[Bot], seed: int) -> None:
        table = BotGame(Game(PLAYERS, seed), [bot] * PLAYERS, seed)
        self.before: dict[tuple[int, str], int] = {}
        while not table.game.outcome:
            view = table.game.view(None)
            table.step()
            self.before[view.round, view.phase] = len(table.heard)
        self.heard, self.rounds = table.heard, table.game.view(None).rounds
        self.liberals = [s for s, role in enumerate(table.game.outcome.roles) if role == "liberal"]

    def said(self, seat: int, row: Round, phase: str) -> tuple[list[Remark], list[Remark]]:
        """In that round or the last, before the decision; and after it, to the next round's end."""
        cut = self.before[row.number, phase]
        earlier = [r for r in self.heard[:cut] if r.seat == seat and r.round >= row.number - 1]
        later = [r for r in self.heard[cut:] if r.seat == seat and r.round <= row.number + 1]
        return earlier, later


def acts(record: Record, seat: int) -> Iterator[Act]:
    for row in record.rounds:
        if row.president == seat:
            for phase, target in (("nomination", row.chancellor), (row.power, row.target)):
                if phase in (*_FRIENDLY, "execution") and target is not None:
                    yield from _pick(row, phase, target, *record.said(seat, row, phase))
        if row.ballots and row.ballots[seat] is not None:
            yield from _ballot(row, seat, *record.said(seat, row, "election"))


def _pick(
    row: Round, phase: str, target: int, earlier: Sequence[Remark], later: Sequence[Remark]
) -> Iterator[Act]:
    if word := _last_word_on(target, earlier):
        friendly = word.phrase.kind in _PRAISE
        explained = any(_owns_up(r.phrase, ("picked", "shot"), row) for r in later)
        name = "picks somebody whom it praised" if friendly else _PICKS
        yield Act(name, friendly != (phase in _FRIENDLY), explained)


def _ballot(
    row: Round, seat: int, earlier: Sequence[Remark], later: Sequence[Remark]
) -> Iterator[Act]:
    assert row.ballots
    ja = row.ballots[seat]
    spoken = [r.phrase for r in earlier if r.round == row.number and r.phrase.kind in _BALLOTS]
    nominee, president = (_last_word_on(s, earlier) for s in (row.chancellor, row.president))
    meant = {}
    if any(word and word.phrase.kind in _BLAME for word in (nominee, president)):
        meant[_SUSPECT] = False
    if nominee and (nominee.round, nominee.phrase.kind) == (row.number, "urge_nominate"):
        meant[_PROPOSED] = True
    if spoken:
        meant["votes after naming its ballot"] = spoken[0].kind in _FOR_JA
    kinds = (*_FOR_JA, "ja", "picked") if ja else (*_FOR_NEIN, "nein")
    said = [r.phrase for r in (*earlier, *later) if row.number == (r.phrase.round or r.round)]
    explained = any(_owns_up(phrase, kinds, row) for phrase in said)
    for name, wanted in meant.items():
        yield Act(name, wanted != ja, explained)


def _owns_up(phrase: Phrase, kinds: Sequence[str], row: Round) -> bool:
    """A word of why admits the change, and gives a reason or names who brought it about."""
    admits = phrase.topic == "after_all" and phrase.evidence is not None
    fits = phrase.kind in kinds and phrase.round in (None, row.number)
    return fits and (admits or phrase.kind.startswith("persuaded"))


def _last_word_on(seat: int | None, remarks: Sequence[Remark]) -> Remark | None:
    words = (r for r in reversed(remarks) if r.phrase.target == seat != r.seat)
    return next((word for word in words if word.phrase.kind in (*_BLAME, *_PRAISE)), None)


def main(bot: type[Bot], seeds: range) -> None:
    records = [Record(bot, seed) for seed in seeds]
    found = [act for record in records for seat in record.liberals for act in acts(record, seat)]
    for word in sorted({act.word for act in found}):
        _report(word, [act for act in found if act.word == word])
    _report("HEADLINE", [act for act in found if act.word in (_PROPOSED, _SUSPECT, _PICKS)])
    lines, rounds = (sum(len(getattr(r, part)) for r in records) for part in ("heard", "rounds"))
    print(f"{lines / rounds:.2f} lines a round")


def _report(title: str, found: Sequence[Act]) -> None:
    against = Counter(act.explained for act in found if act.against)
    print(
        f"{title}: of {len(found)}, {against[False] / len(found):.1%} against it with no word of "
        f"why, and {against.total() / len(found):.1%} against it at all"
    )


if __name__ == "__main__":
    name, games, seed = sys.argv[1:]
    main(find_bot(name), range(int(seed), int(seed) + int(games)))
