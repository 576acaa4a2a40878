"""Stages rounds with their claims, and asks bots what they would do."""

from functools import cache
from random import Random

from secret_hitler import Claim, Discard, Enact, Game
from secret_hitler.bots import ExpertBot
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.engine.game import history_of
from secret_hitler.engine.offers import silence
from secret_hitler.talk.characters import CHARACTERS
from secret_hitler.talk.manner import Manner
from secret_hitler.talk.phrases import Phrase, Remark, Term, phrase_fault
from tests import kit

PERSON = 6


class Table:
    def __init__(self, bot, game, pace="quiet", luck=0):
        self.game, self.heard, self.bots = (
            game,
            (),
            [bot(Random(n + 10 * luck)) for n in range(PERSON)],
        )
        for each, character in zip(self.bots, CHARACTERS, strict=False):
            each.manner = Manner(character, pace, frozenset({PERSON}), luck)
        self.opening = self.settle()

    @property
    def round(self):
        return self.game.view(None).round + (self.game.outcome is not None)

    def say(self, *phrases, to=()):
        """What the bots say back."""
        self.heard += tuple(Remark(PERSON, self.round, phrase, to) for phrase in phrases)
        return self.settle()

    def settle(self):
        since, state = len(self.heard), history_of(self.game).state
        for _ in range(30):
            before = self.heard
            for seat, bot in enumerate(self.bots):
                bot.heard = self.heard
                if not silence(state, seat) and (phrase := bot.talk(self.game.view(seat))):
                    assert phrase_fault(phrase, 7, state.round) is None
                    self.heard += (Remark(seat, self.round, phrase),)
            if self.heard is before:
                return self.heard[since:]
        raise AssertionError("The bots never stop.")


def session(game, chancellor, *, discard="F", enact=None, claims=None):
    """Elects a government, which legislates and then claims, as in `claims="FFL FF"`."""
    view = game.view(None)
    kit.elect(game, chancellor)
    hand = list(kit.truth(game).hand)
    dropped = kit.tiles(discard)[0] if kit.tiles(discard)[0] in hand else hand[0]
    hand.remove(dropped)
    kit.act(game, Discard(dropped))
    kit.act(game, Enact(kit.tiles(enact)[0] if enact else hand[-1]))
    if claims:
        drew, got = claims.split()
        game.play(view.president, Claim(view.round, "president_hand", kit.tiles(drew)))
        game.play(chancellor, Claim(view.round, "chancellor_hand", kit.tiles(got)))


def election(person_is_trusted, person=6):
    """Seats 3 and 4 stand, after the person has twice served well, or once badly."""
    game = kit.position(roles="LLLFFHL", deck="FFL FFF FFL")
    if person_is_trusted:
        session(game, person, claims="FFL FL")
        session(game, 4, claims="FFF FF")
        session(game, person, claims="FFL FL")
    else:
        session(game, person, enact="F", claims="FFL FF")
        kit.reject(game, chancellor=4)
        kit.reject(game, chancellor=4)
    kit.nominate(game, 4)
    return game


def choices(game, seat=None, bot=ExpertBot, heard=(), tries=8):
    """Every action that fresh bots choose for the seat."""
    seat = game.pending[0] if seat is None else seat
    chosen = set()
    for seed in range(tries):
        player = bot(Random(seed))
        player.heard = heard
        chosen.add(player.act(game.view(seat), game.legal_actions(seat)))
    return chosen


def story(game, seat, about, bot=ExpertBot, seed=0):
    offered = [claim for claim in game.optional_actions(seat) if claim.about == about]
    return bot(Random(seed)).claim(game.view(seat), offered).saw


@cache
def played(seed, bot, pace):
    """The host of a finished game among seven bots of one kind. Tests share it."""
    host = BotGame(Game(7, seed), [bot] * 7, seed, pace)
    host.play()
    return host


def conflict(roles="LFLLFHL", deck="FFL FFL FFL", rules=None):
    game = kit.position(roles=roles, deck=deck, **({"rules": rules} if rules else {}))
    session(game, 1, enact="F", claims="FFL FF")
    return game


def three_rounds():
    """Seat 0 and 1 conflict, 1 and 2 are voted down, and 2 and 3 enact a Liberal policy."""
    game = conflict()
    kit.reject(game, chancellor=2)
    session(game, 3, enact="L", claims="FFL FL")
    return game


def answer(table, *phrases, to=()):
    [reply] = table.say(*phrases, to=to)
    return reply.phrase


def swap(seat):
    terms = Term("nominate", seat, (PERSON,)), Term("nominate", PERSON, (seat,))
    return Phrase("plan", seat, terms=terms)
