import subprocess
import sys
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.understanding import DIALOGUES, score
from secret_hitler.talk import ChatLine, Phrase, Term, understand
from secret_hitler.talk.hearing import hear
from secret_hitler.talk.kinds import Language
from secret_hitler.talk.phrases import phrase_fault
from secret_hitler.talk.reader import labels
from secret_hitler.talk.reader.network import FILE, shipped
from secret_hitler.talk.reader.points import Line
from secret_hitler.talk.wording import word
from tests.kit import tiles
from tools.reader.corpus import LINES, labelled

NAMES = ["Sam", "Bruno", "Käthe", "Dietmar", "Will", "xX_Dave99", "Greta"]
LANGUAGES = get_args(Language)


def points(text, language="en", names=NAMES, **setting):
    return [(p.kind, p.target) for p in understand(text, names, 0, language, **setting)]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Greta, defend yourself", [("why", 6)]),
        ("I have the gun, who should I shoot?", [("whom", None)]),
        ("3 fas 4 lib nein this", [("suspect", 2), ("trust", 3), ("urge_nein", None)]),
        ("27 sus", [("suspect", 1), ("suspect", 6)]),
        ("click 2", [("urge_nominate", 1)]),
        ("pick me", [("pick_me", None)]),
        ("inv 2, se 3", [("urge_investigate", 1), ("urge_special_election", 2)]),
        ("gun 4", [("urge_execute", 3)]),
        ("shoot 4 not 5", [("urge_execute", 3), ("urge_spare", 4)]),
        ("you're lying, Bruno", [("suspect", 1)]),
        ("Bruno, Greta is lying", [("suspect", 6)]),
        ("don't pick Bruno, he's a fascist", [("urge_avoid", 1), ("suspect", 1)]),
        ("I don't think Greta is a fascist", [("trust", 6)]),
        ("is Greta a fascist?", [("ask_opinion", 6)]),
        ("Are you Hitler, Greta?", [("ask_role", 6)]),
        ("3 is so fas, and so is 4", [("suspect", 2), ("suspect", 3)]),
        ("not Bruno, pick Greta", [("urge_nominate", 6), ("urge_avoid", 1)]),
        ("if you get the gun, shoot 3", [("plan", None)]),
        ("shooting Greta would be a mistake", [("urge_spare", 6)]),
        ("why would you pick Bruno", [("why", None)]),
        ("I'm voting nein", [("will_nein", None)]),
        ("Greta, hello", [("greet", None)]),
        ("You can trust me", [("trust", 0)]),
        ("do not ja", [("urge_nein", None)]),
        ("inv 2 or 3", [("urge_investigate", 1), ("urge_investigate", 2)]),
        ("4 is a bad pick", [("urge_avoid", 3)]),
        ("I trust neither Bruno nor Greta", [("suspect", 1), ("suspect", 6)]),
        ("greta gun who", [("whom", 6)]),
    ],
)  # fmt: skip
def test_a_line_gives_its_points(text, meant):
    assert {*points(text)} == {*meant}


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("de", "Ich glaube nicht, dass Greta lügt", ("trust", 6)),
        ("de", "Bruno muss untersucht werden", ("urge_investigate", 1)),
        ("de", "Stimmt bitte alle dagegen", ("urge_nein", None)),
        ("es", "A Bruno hay que matarlo", ("urge_execute", 1)),
        ("es", "Creo que Bruno nos está mintiendo", ("suspect", 1)),
        ("fr", "C'est Bruno qui ment", ("suspect", 1)),
        ("fr", "J'ai plus confiance en Greta qu'en Bruno", ("trust", 6)),
    ],
)
def test_each_language_has_its_own_word_order(language, text, meant):
    assert points(text, language) == [meant]


@pytest.mark.parametrize(
    "text",
    [
        "if 3 is fas, 4 is lib",
        "5 said 3 is fas",
        "Bruno, three reds, really?",
        'he typed "Greta is a liar"',
        "I hope Greta is liberal",
        "that doesn't mean Greta is a fascist",
        "3 fas policies already",
        "Bruno voted nein",
        "I'll shoot 3",
        "great is the word",
        "8 is fas",
    ],
)
def test_what_is_supposed_reported_counted_or_past_is_no_opinion(text):
    assert points(text) == []


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        *(
            (typed, 2)
            for typed in ("Käthe", "KATHE", "kaethe", "Ka\u0308the", "#3", "seat 3", "３")
        ),
        *((typed, 3) for typed in ("Diet", "Ditemar", "dietmarr", "@Dietmar")),
        ("Kathi", 2),
        ("Will", 4),
        ("dave", 5),
        ("xX_Dave99", 5),
    ],
)
def test_a_player_is_named_in_many_ways(typed, seat):
    assert points(f"{typed} is a fascist") == [("suspect", seat)]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("toast3r", "toaster"),
        ("yeet42", "yeet"),
        ("ultra_v", "ultra"),
        ("neon9", "neon"),
        ("Buddy", "buddy"),
        ("Lorenzo", "enzo"),
    ],
)
def test_a_name_as_people_type_it_wins_over_a_word_like_it(name, typed):
    assert points(f"{typed} lied", names=["Sam", name]) == [("suspect", 1)]


def test_no_line_both_trusts_and_suspects_a_player():
    assert len(points("I trust Bruno. Bruno is a fascist.")) == 1


def test_a_name_that_fits_two_players_names_neither():
    assert points("Mar is lying", names=["Sam", "Maria", "Marco", "Jo", "Al"]) == []


def test_offices_and_you_are_whoever_the_moment_says():
    for line, meant in (("the president is lying", ("suspect", 3)), ("I trust you", ("trust", 1))):
        assert points(line, president=3, addressee=1) == [meant]
        assert points(line) == []


def test_a_point_carries_its_tiles_and_its_reason():
    hand = ("fascist", "fascist", "liberal")
    assert understand("I drew two reds and a blue", NAMES, 0) == [Phrase("drew", saw=hand)]
    assert understand("nein, 4 could be hitler", NAMES, 0)[0].reason == "could_be_hitler"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "phrase",
    [
        *(Phrase(kind) for kind in ("urge_ja", "urge_nein", "will_ja", "will_nein", "whom")),
        *(Phrase(kind, 1) for kind in ("trust", "suspect", "why", "not_hitler", "urge_nominate")),
        *(Phrase(kind, 1) for kind in ("urge_execute", "urge_spare", "urge_investigate")),
    ],
    ids=lambda phrase: phrase.kind,
)
def test_it_reads_back_the_sentences_that_it_suggests(phrase, language):
    assert points(word(phrase, NAMES, 0, language), language) == [(phrase.kind, phrase.target)]


def test_a_line_in_another_language_than_the_page_is_read_too():
    assert points("I don't trust Bruno at all", "de") == [("suspect", 1)]


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match="no seat 7"):
        understand("hello", NAMES, 7)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("idt 4 is fash", [("trust", 3)]),
        ("i dont lib 3", [("suspect", 2)]),
        ("4 just shoot 7", [("urge_execute", 6)]),
        ("id take 3 over 7 as chanc", [("urge_nominate", 2)]),
        ("we have 2 blues left", []),
        ("7 you are awful at this", []),
    ],
)
def test_regulars_shorthand_is_read(text, meant):
    assert points(text) == meant


@pytest.mark.parametrize(
    ("language", "before", "text", "meant"),
    [
        ("en", ["Who worries you, Sam?"], "you do", ("suspect", 1)),
        ("en", ["Sam, whom do you trust?"], "Greta", ("trust", 6)),
        ("en", ["Sam, who should be shot?", "Hello!", "Ja.", "Hm."], "Greta", ("urge_execute", 6)),
        ("en", ["I trust Greta."], "no way, she's lying", ("suspect", 6)),
        ("de", ["Sam, wen verdächtigst du?"], "dich", ("suspect", 1)),
        ("es", ["Sam, ¿en quién confías?"], "en Greta", ("trust", 6)),
        ("fr", ["Sam, qui soupçonnes-tu ?"], "Greta", ("suspect", 6)),
    ],
)
def test_a_reply_is_read_by_the_lines_before_it(language, before, text, meant):
    lines = [ChatLine(seat, 1, said) for seat, said in enumerate(before, 1)]
    assert meant in points(text, language, before=lines)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("one of Bruno and Greta is lying", Phrase("one_of", seats=(1, 6))),
        ("I gave him a red and a blue", Phrase("passed", saw=tiles("FL"))),
        ("I take back what I said about Greta", Phrase("retract", 6)),
        ("Bruno, do you trust me?", Phrase("ask_opinion", 0)),
        ("who voted ja in round 3?", Phrase("ask_record", round=3, topic="vote")),
        ("how does the veto work?", Phrase("ask_rules", topic="veto")),
        ("Greta, are you Merlin?", Phrase("ask_role", 6, topic="merlin")),
        ("Greta why did you vote nein in round 6?", Phrase("why", 6, 6, topic="vote", ja=False)),
        ("Greta why did you shoot Bruno?", Phrase("why", 6, topic="execution", seats=(1,))),
        (
            "Bruno, I pick you now and you pick me later, deal?",
            Phrase("plan", 1, terms=(Term("nominate", 1, (0,)), Term("nominate", 0, (1,)))),
        ),
    ],
)
def test_a_point_comes_with_every_field(text, meant):
    assert understand(text, NAMES, 0) == [meant]


def test_case_and_accents_change_nothing():
    assert points("¿KÄTHE ESTÁ MINTIENDO?") == points("kathe esta mintiendo?") != []


def test_a_doubtful_point_is_offered_and_not_made():
    def reading(chance):
        return Line("", 0, 1, {("suspect", 2): chance, ("trust", 2): 0.3}).reading()

    assert (reading(0.9).phrases, reading(0.9).maybe) == ((Phrase("suspect", 2),), ())
    assert reading(0.4).phrases == ()
    assert reading(0.4).maybe == (Phrase("suspect", 2), Phrase("trust", 2))


def test_a_line_past_the_limit_is_not_read():
    assert points("Greta is a fascist. " * 10)
    assert points("Greta is a fascist. " * 60) == points("Greta is a fascist" + "!" * 10**6) == []


WORDS = [line.text for line in labelled(LINES / "en-table.txt")][::20]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*WORDS, *[*NAMES, *"0123?,.", "45", "10"] * 5]) | st.text(), max_size=4
    )
)
def test_whatever_is_typed_gives_only_phrases_that_can_be_said(words):
    reading = hear(" ".join(words), NAMES, 0, None, [ChatLine(1, 1, word) for word in words[1:]])
    for phrase in (*reading.phrases, *reading.maybe):
        assert phrase_fault(phrase, len(NAMES), 99) is None
        assert word(phrase, NAMES, 0, "en")


def test_the_benchmark_keeps_its_floor_in_every_language():
    files = [[score(line, shipped()) for line in [*labelled(p)][::5]] for p in DIALOGUES.iterdir()]
    for lines in files:
        assert sum(line.understood for line in lines) / len(lines) > 0.6
    # One file's sample has too few misreadings to tell by.
    assert sum(line.misread for lines in files for line in lines) / sum(map(len, files)) < 0.08


def test_every_training_line_parses_and_every_kind_is_among_them():
    given = {
        label for path in LINES.glob("*.txt") for line in labelled(path) for label, _ in line.marks
    }
    assert given >= {*labels.KINDS}


def test_the_weights_are_small_and_need_nothing_that_a_browser_lacks():
    assert len(FILE.read_bytes()) <= 15_000_000
    program = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["torch", "jax", "regex", "rapidfuzz", "tokenizers"]))
        from secret_hitler.talk import understand
        print(understand("I trust Bo", ["Al", "Bo"], 0)[0].kind)
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "trust\n"


def test_a_question_that_crosses_a_story_of_liberal_tiles_makes_no_charge_of_it():
    asked = [ChatLine(1, 2, f"{NAMES[0]}, whom do you suspect?")]
    reading = hear(f"{NAMES[2]} gave me two blues", NAMES, 0, None, asked)
    assert [(phrase.kind, phrase.saw) for phrase in reading.phrases] == [("drew", ("liberal",) * 2)]
