"""Makes a game that differs only in what one seat cannot know.

What a seat can know is worked out here from the rulebook, never from the engine's own views.
"""

from msgspec.structs import replace

from secret_hitler import Discard, Vote, events
from secret_hitler.engine.game import history_of, resume
from secret_hitler.engine.history import History
from secret_hitler.engine.roles import party_of
from secret_hitler.formats.gamefile import moves_of


def another_world(game, seat, rng):
    history = history_of(game)
    piles = [_Pile(history.dealt.deck)]
    for event in history.log:
        if isinstance(event, events.Shuffled):
            piles.append(_Pile(event.deck))
        else:
            piles[-1].follow(event, seat)
    decks = [pile.disguised(rng) for pile in piles]
    passes = iter([passed for pile in piles for passed in pile.passes()])
    dealt = replace(history.dealt, roles=_roles(history, seat, rng), deck=decks.pop(0))
    other = resume(History(dealt), lambda pile: decks.pop(0))

    for mover, action in moves_of(history.log):
        if isinstance(action, Discard):
            hand = list(history_of(other).state.hand)
            for tile in next(passes):
                hand.remove(tile)
            action = Discard(*hand)
        other.play(mover, action)
    for voter in range(game.rules.players):
        for change in other.optional_actions(voter):
            if isinstance(change, Vote) and voter != seat and rng.random() < 0.5:
                other.play(voter, change)
    return other


def _roles(history, seat, rng):
    roles = list(history.state.roles)
    seen = _seen_of(roles, history, seat)
    for _ in range(40):
        # Single swaps, since a seat that knows much leaves few deals open.
        one, other = rng.sample(range(len(roles)), 2)
        tried = [*roles]
        tried[one], tried[other] = tried[other], tried[one]
        if _seen_of(tried, history, seat) == seen:
            roles = tried
    return tuple(roles)


def _seen_of(roles, history, seat):
    """All that this seat could have noticed of a deal."""
    state, own = history.state, None if seat is None else roles[seat]
    hitler = roles.index("hitler")
    team = [party_of(role) == "fascist" for role in roles]
    guessing = state.phase == "assassination"
    seen = [own, hitler in state.alive, hitler in state.not_hitler, guessing and hitler]
    if own in ("fascist", "morgana"):
        seen += [team, hitler]
    elif own == "merlin" or (own == "hitler" and (state.rules.hitler_knows_fascists or guessing)):
        seen += [team]
    elif own == "percival":
        seen += [[role in ("merlin", "morgana") for role in roles]]
    elif own == "monarchist":
        seen += [[role in ("fascist", "morgana") for role in roles]]
    for event in history.log:
        match event:
            case events.Investigated(president=seer, target=shown) if seer == seat:
                seen += [team[shown]]
            case events.LoyaltyShown(president=shown, target=seer) if seer == seat:
                seen += [team[shown]]
            case events.Executed(president=shooter, target=shot) if shot == hitler:
                seen += [state.rules.spare_hitler and roles[shooter] in ("fascist", "morgana")]
    return seen


class _Pile:
    """The tiles from one shuffle, and which of their positions the seat knows."""

    def __init__(self, deck):
        self._deck = list(deck)
        self._drawn = 0
        self._known = set()
        self._hands = []  # each hand's positions, and those of them that are passed

    def follow(self, event, seat):
        top = list(range(self._drawn, self._drawn + 3))
        match event:
            case events.Drew():
                self._drawn += 3
                self._hands.append((top, []))
                self._known.update(top if seat == event.president else ())
            case events.Passed():
                drawn, passed = self._hands[-1]
                for tile in event.hand:
                    passed.append(self._find(tile, set(drawn) - set(passed)))
                self._known.update(passed if seat == event.chancellor else ())
            case events.Enacted(chaos=True):
                self._known.add(self._drawn)
                self._drawn += 1
            case events.Enacted():
                self._known.add(self._find(event.policy, self._hands[-1][1]))
            case events.SawTopTile() if seat == event.president:
                self._known.add(self._drawn)
            case events.KeptOrDropped(dropped=True):
                self._drawn += 1
            case events.Peeked() if seat == event.president:
                self._known.update(top)

    def disguised(self, rng):
        hidden = [at for at in range(len(self._deck)) if at not in self._known]
        tiles = rng.sample([self._deck[at] for at in hidden], len(hidden))
        for at, tile in zip(hidden, tiles, strict=True):
            self._deck[at] = tile
        return tuple(self._deck)

    def passes(self):
        return [[self._deck[at] for at in passed] for _, passed in self._hands if passed]

    def _find(self, tile, positions):
        return next(at for at in positions if self._deck[at] == tile)
