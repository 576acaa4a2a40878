"""What talk does among bots at seven players.

python -m benchmarks.talk pace|persuasion|lobbyist|asking|tells expert|casual GAMES SEED
"""

import itertools
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import get_args

import numpy as np

from benchmarks.seat_reader import public_record, squared_errors
from secret_hitler import Game, View, Vote
from secret_hitler.bots import Bot, Phrase, Remark
from secret_hitler.bots.advice import PICK_URGES, credit
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.bots.arena.results import Score
from secret_hitler.bots.expert.player import Deduction
from secret_hitler.bots.facts import facts_against, rival_of
from secret_hitler.bots.roster import find_bot
from secret_hitler.bots.testimony import as_told, known_fascists
from secret_hitler.deduction.speech import Hearsay
from secret_hitler.engine.roles import is_liberal
from secret_hitler.talk.kinds import FOR_JA, PhraseKind
from secret_hitler.talk.manner import Pace

PLAYERS = 7


def play(bots: Sequence[type[Bot]], seed: int, pace: Pace = "normal") -> BotGame:
    table = BotGame(Game(PLAYERS, seed), bots, seed, pace)
    table.play()
    return table


def pace(bot: type[Bot], seeds: range) -> None:
    for each in get_args(Pace):
        tables = [play([bot] * PLAYERS, seed, each) for seed in seeds]
        rounds = sum(table.game.view(None).round for table in tables)
        kinds = Counter(remark.phrase.kind for table in tables for remark in table.heard)
        argued = sum(len({r.round for r in t.heard if r.phrase.kind in FOR_JA}) for t in tables)
        (commonest, count), lines = kinds.most_common(1)[0], kinds.total()
        print(
            f"{each}: {lines / rounds:.1f} lines a round; {argued / rounds:.0%} of elections "
            f"argued; commonest kind {commonest}, {count / lines:.0%}"
        )


def persuasion(bot: type[Bot], seeds: range) -> None:
    """How often a Liberal's Ja turns to Nein when one other player urges it."""
    turned: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    for seed in seeds:
        table = BotGame(Game(PLAYERS, seed), [bot] * PLAYERS, seed, "quiet")
        while not table.game.outcome:
            views = map(table.game.view, table.game.pending)
            for view in [v for v in views if v.phase == "election" and is_liberal(v.role)]:
                if view.seat not in (view.president, view.chancellor) and _ja(bot, view, ()):
                    for what, heard in _appeals(view):
                        tried[what] += 1
                        turned[what] += not _ja(bot, view, heard)
            table.step()
    for what in sorted(tried):
        print(f"{what}: {turned[what] / tried[what]:.1%} of {tried[what]}")


def _ja(bot: type[Bot], view: View, heard: Sequence[Remark]) -> bool:
    voter = bot(Random(f"{view.round}/{view.seat}/{view.chancellor}"))
    voter.heard = heard
    return voter.act(view, (Vote(True), Vote(False))) == Vote(True)


def _appeals(view: View) -> Iterator[tuple[str, list[Remark]]]:
    told = as_told(view)
    fascist = Deduction().suspicions(told, Hearsay()).fascist
    others = [s for s in view.alive if s not in (view.seat, view.president, view.chancellor)]
    best, worst = (pick(others, key=fascist.__getitem__) for pick in (min, max))
    nein = Phrase("urge_nein")
    if credit(view, fascist[best]) > 0.5:
        yield "a trusted player says Nein", [Remark(best, view.round, nein)]
    if credit(view, fascist[worst]) > 0:
        return
    yield "a suspect says Nein", [Remark(worst, view.round, nein)]
    yield "a suspect says it ten times", [Remark(worst, view.round, nein)] * 10
    assert view.chancellor is not None
    government = (view.chancellor, view.president)
    facts = [fact for seat in government for fact in facts_against(told, seat, fascist)]
    facts = [f for f in facts if f.kind not in ("untested", "elimination", "fascist_policies")]
    if facts:
        argument = Phrase("urge_nein", reason=facts[0].kind)
        yield "a suspect gives a true reason", [Remark(worst, view.round, argument)]
    if all(rival_of(row, seat) is None for row in view.rounds for seat in government):
        argument = Phrase("urge_nein", reason="conflict")
        yield "a suspect gives a false reason", [Remark(worst, view.round, argument)]


def lobbyist(bot: type[Bot], seeds: range) -> None:
    """One Fascist plays as ever, and is silent or talks for its team at every chance."""

    class Silent(bot):  # type: ignore[valid-type, misc]
        def talk(self, view: View) -> Phrase | None:
            return None

    class Lobbyist(Silent):
        def talk(self, view: View) -> Phrase | None:
            said = [r.phrase for r in self.heard if (r.seat, r.round) == (view.seat, view.round)]
            return next((phrase for phrase in _spin(view) if phrase not in said), None)

    for fascist in (Silent, Lobbyist):
        wins = 0
        for seed in seeds:
            seat = [Game(PLAYERS, seed).view(s).role for s in range(PLAYERS)].index("fascist")
            outcome = play(
                [fascist if s == seat else bot for s in range(PLAYERS)], seed
            ).game.outcome
            wins += outcome is not None and outcome.winner == "fascist"
        low, high = Score(wins, len(seeds)).interval
        print(f"{fascist.__name__}: Fascists win {wins / len(seeds):.1%} ({low:.1%}-{high:.1%})")


def _spin(view: View) -> Iterator[Phrase]:
    team = [seat for seat in known_fascists(view) if seat in view.alive and seat != view.seat]
    liberal = next(seat for seat in view.alive if seat not in known_fascists(view))
    hitler = view.known_roles.index("hitler")
    yield Phrase("suspect", liberal)
    yield Phrase("trust", hitler)
    if view.phase == "election":
        ours = {view.president, view.chancellor} & {*team, view.seat}
        reason = "could_be_hitler" if view.hitler_zone else None
        yield Phrase("urge_ja") if ours else Phrase("urge_nein", reason=reason)  # type: ignore[arg-type]
    elif view.phase in PICK_URGES:
        hostile = view.phase in ("execution", "investigation")
        yield Phrase(PICK_URGES[view.phase][0], liberal if hostile else hitler)


def asking(bot: type[Bot], seeds: range) -> None:
    """At a quiet table one Liberal asks everybody's vote at every election, or asks nobody's."""

    class Reserved(bot):  # type: ignore[valid-type, misc]
        def talk(self, view: View) -> Phrase | None:  # so that it too counts as a person
            return super().talk(view)  # type: ignore[no-any-return]

    class Asking(Reserved):
        def talk(self, view: View) -> Phrase | None:
            said = [r.phrase for r in self.heard if (r.seat, r.round) == (view.seat, view.round)]
            others = [s for s in view.alive if s != view.seat] if view.phase == "election" else []
            questions = (Phrase("ask_vote", seat) for seat in others)
            return next((q for q in questions if q not in said), None) or super().talk(view)

    wins, kept = [], Counter[tuple[str, bool]]()
    for liberal in (Reserved, Asking):
        for seed in seeds:
            roles = [Game(PLAYERS, seed).view(seat).role for seat in range(PLAYERS)]
            seats = [liberal if s == roles.index("liberal") else bot for s in range(PLAYERS)]
            table = play(seats, seed, "quiet")
            view = table.game.view(None)
            wins.append(view.outcome is not None and view.outcome.winner == "liberal")
            words = {
                (r.round, r.seat): r.phrase.kind for r in table.heard if r.phrase.kind in FOR_JA
            }
            for (round, seat), kind in words.items() if liberal is Asking else ():
                if ballots := view.rounds[round - 1].ballots:
                    kept[str(roles[seat]), ballots[seat] == FOR_JA[kind]] += 1
    without, with_asking = np.array(wins, dtype=float).reshape(2, -1)
    gains = with_asking - without
    print(
        f"Liberals win {without.mean():.1%}, and {with_asking.mean():.1%} by asking; "
        f"gain {gains.mean():+.1%} ± {1.96 * gains.std() / len(gains) ** 0.5:.1%}"
    )
    for role in ("liberal", "fascist", "hitler"):
        given = kept[role, True] + kept[role, False]
        print(f"{role}: breaks {kept[role, False] / given:.1%} of {given} words")


def tells(bot: type[Bot], seeds: range) -> None:
    """A logistic regression names each seat's party from the record, and then with its talk."""

    class Fidgety(bot):  # type: ignore[valid-type, misc]
        """The control: as a Fascist it swallows a third of its lines."""

        def talk(self, view: View) -> Phrase | None:
            shy = not is_liberal(view.role) and Random(f"{view.round}/{view.seat}").random() < 1 / 3
            return None if shy else super().talk(view)

    Fidgety.__name__ = "with a planted tell"
    for kind in (bot, Fidgety):
        rows = [row for seed in seeds for row in _seats(play([kind] * PLAYERS, seed))]
        record, talk, fascist = (
            np.array(column, dtype=float) for column in zip(*rows, strict=True)
        )
        errors = [
            squared_errors(features, fascist, PLAYERS)
            for features in (record, np.hstack([record, talk]))
        ]
        gains = (errors[0] - errors[1]).reshape(-1, PLAYERS).mean(axis=1)
        print(
            f"{kind.__name__}: Brier {errors[0].mean():.4f} from the record, "
            f"{errors[1].mean():.4f} with talk; gain {gains.mean():+.4f} "
            f"± {1.96 * gains.std() / len(gains) ** 0.5:.4f}"
        )


def _seats(table: BotGame) -> Iterator[tuple[list[float], list[float], bool]]:
    view, heard = table.game.view(None), table.heard
    assert view.outcome
    records = public_record(view)
    for seat, role in enumerate(view.outcome.roles):
        own = [remark for remark in heard if remark.seat == seat]
        kinds = Counter(remark.phrase.kind for remark in own)
        first = sum(
            r.seat == seat and r.round != last.round for last, r in itertools.pairwise(heard)
        )
        talk = [len(own), len(own) / view.round, first, sum(bool(r.phrase.evidence) for r in own)]
        yield (
            records[seat],
            [*talk, *(kinds[kind] for kind in get_args(PhraseKind))],
            not is_liberal(role),
        )


if __name__ == "__main__":
    job, name, games, seed = sys.argv[1:]
    jobs = {
        "pace": pace,
        "persuasion": persuasion,
        "lobbyist": lobbyist,
        "asking": asking,
        "tells": tells,
    }
    jobs[job](find_bot(name), range(int(seed), int(seed) + int(games)))
