"""All that is said and thought in one game among bots, as its players hear it and for its file."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from ...engine.history import History
from ...formats.gamefile import is_move, write_game
from ...formats.holders import Holder
from ...formats.record import Said
from ...table.limits import LINES_BEFORE
from ...talk.characters import CHARACTERS, Character
from ...talk.hearing import hear
from ...talk.phrases import ChatLine, Phrase, Remark
from ...talk.variety import Variety
from ...talk.wording import word
from ..model.player import Exchange


class Call(Struct, frozen=True):
    after: int  # moves
    seat: int
    exchange: Exchange


class _Line(Struct, frozen=True):
    after: int  # moves
    seat: int
    round: int
    content: Phrase | str
    to: tuple[int, ...] = ()  # whom it answers
    private: bool = False


class Transcript:
    """Phrases are put into words only when somebody reads or saves them."""

    def __init__(self, history: History, cast: Sequence[Character]) -> None:
        self._history, self._cast = history, cast
        self.names = [character.name for character in cast]
        self.heard: tuple[Remark, ...] = ()
        self.calls: list[Call] = []
        self.lines_by_round: Counter[int] = Counter()
        self._lines: list[_Line] = []
        self._said: list[Said] = []  # as many of the lines as are worded
        self._chat: tuple[ChatLine, ...] = ()
        self._variety = Variety()
        self._noted = [0] * len(cast)  # calls, by seat
        self._moves, self._counted = 0, 1

    @property
    def chat(self) -> tuple[ChatLine, ...]:
        self._word()
        return self._chat

    def say(self, seat: int, line: Phrase | str, answering: int | None = None) -> None:
        round, phase = self._history.state.round, self._history.state.phase
        if isinstance(line, str):
            read = hear(line, self.names, seat, self._history.view(None), self.chat[-LINES_BEFORE:])
            remarks = [Remark(seat, round, one, read.to, phase) for one in read.phrases]
        else:
            remarks = [Remark(seat, round, line, (), phase)]
        self.heard += tuple(remarks)
        self.lines_by_round[round] += 1
        to = () if answering is None else (answering,)
        self._lines.append(_Line(self.moves_made(), seat, round, line, to))

    def note(self, seat: int, exchanges: Sequence[Exchange]) -> None:
        """Takes what is new among all of that seat's calls."""
        for exchange in exchanges[self._noted[seat] :]:
            after, round = self.moves_made(), self._history.state.round
            self.calls.append(Call(after, seat, exchange))
            if exchange.default:
                thought = f"[No usable reply: {exchange.default}]"
                self._lines.append(_Line(after, seat, round, thought, private=True))
            elif exchange.reasoning and not exchange.problem:
                self._lines.append(_Line(after, seat, round, exchange.reasoning, private=True))
        self._noted[seat] = len(exchanges)

    def file(
        self, id: str, names: Sequence[str], bots: Sequence[str], notes: Mapping[str, object] = {}
    ) -> bytes:
        self._word()
        # Talk calls the seats by their characters, so a replay must too.
        holders = [
            Holder(seat, 0, f"{character.name} ({bots[seat]})", CHARACTERS.index(character))
            for seat, character in enumerate(self._cast if self._said else ())
        ]
        calls = {"calls": self.calls} if self.calls else {}
        return write_game(self._history, id, names, holders, self._said, {**notes, **calls})

    def moves_made(self) -> int:
        log = self._history.log
        self._moves += sum(map(is_move, log[self._counted :]))
        self._counted = len(log)
        return self._moves

    def _word(self) -> None:
        for line in self._lines[len(self._said) :]:
            text, seat = line.content, line.seat
            if isinstance(text, Phrase):
                remark = Remark(seat, line.round, text, line.to)
                delivery = self._variety.deliver(remark, self._cast[seat])
                text = word(text, self.names, seat, "en", delivery)
            self._said.append(Said(line.after, seat, text, line.private))
            if not line.private:
                self._chat += (ChatLine(seat, line.round, text),)
