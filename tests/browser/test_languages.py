"""Every language file against the English one, and that one against the code."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

SOURCES = Path(__file__).parents[2] / "web/src"
LOCALES = {
    path.stem: json.loads(path.read_text("utf-8")) for path in SOURCES.glob("locales/*.json")
}
ENGLISH = LOCALES["en"]
every_translation = pytest.mark.parametrize("code", sorted(LOCALES.keys() - {"en"}))


def arguments(message):
    """Each argument's name, with its cases if it is a `select`. Plurals differ by language."""
    found, inside, text = set(), [], ""
    for token in re.split(r"([{}])", message):
        if token == "{":
            if len(inside) % 2 and inside[-1][1] == "select":
                found.add((inside[-1][0], text.replace(",", " ").split()[-1]))
            inside.append(None)
        elif token == "}":
            inside.pop()
        elif len(inside) % 2 and inside[-1] is None:
            name, kind, *_ = (part.strip() for part in f"{token},".split(","))
            inside[-1] = (name, kind)
            found.add(name)
        text = token
    return found


def test_arguments_are_told_from_the_words_of_a_case():
    message = "{a} {b, select, x {word} other {{c, plural, one {#} other {{d}}}}}"
    assert arguments(message) == {"a", "b", ("b", "x"), ("b", "other"), "c", "d"}


@every_translation
def test_a_translation_has_exactly_the_english_keys(code):
    assert LOCALES[code].keys() == ENGLISH.keys()


@every_translation
def test_a_translation_takes_the_same_arguments(code):
    differing = [
        key for key, text in LOCALES[code].items() if arguments(text) != arguments(ENGLISH[key])
    ]
    assert differing == []


def test_every_message_is_used():
    """The converse, that every key in the code has a message, is checked by TypeScript."""
    files = [*SOURCES.rglob("*.ts*"), SOURCES.parent / "build.mjs"]
    code = "".join(path.read_text("utf-8") for path in files)
    families = [
        re.sub(r"\$\{.*?\}", r"\\w+", template) for template in re.findall(r"`(\w+\..+?)`", code)
    ]
    unused = [
        key
        for key in ENGLISH
        if f'"{key}"' not in code and not any(re.fullmatch(family, key) for family in families)
    ]
    assert unused == []


def test_the_browser_chooses_the_language_until_the_player_does(visit):
    player = visit(locale="es-MX").go("/")
    player.sees(LOCALES["es"]["front.play_now"])
    player.page.get_by_label("Idioma").select_option(label="Français")
    player.sees(LOCALES["fr"]["front.play_now"])
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    visit(locale="ja").go("/").sees(ENGLISH["front.play_now"])


def test_a_language_that_cannot_be_fetched_gives_way_to_english(visit):
    player = visit(locale="de")
    player.foresee("Failed to load resource")
    player.page.route("**/assets/de-*.js", lambda route: route.abort())
    player.go("/").sees(ENGLISH["front.play_now"])
