import doctest
import re
import subprocess
import sys
from importlib import import_module
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

import pytest

from secret_hitler import Round, Sighting
from secret_hitler.bots import Remark
from secret_hitler.engine.errors import Rule
from secret_hitler.talk.evidence import EvidenceKind
from secret_hitler.talk.phrases import PhraseKind
from tests.commands import call, secret_hitler

DOCS = Path(__file__).parents[1] / "docs"
# Each module's manual and names. These are a promise: add to them, and never take one away.
PUBLIC = {
    "secret_hitler": (
        "library.md",
        "Action AnswerVeto Assassinate CallSpecialElection Claim Discard Enact Execute Game "
        "IllegalAction InvalidRules Investigate KeepOrDrop MalformedAction Nominate Outcome Party "
        "Peek Phase Pick Power ProposeVeto Reason Role Round Rules SavedGame ShowLoyalty Sighting "
        "Subject Tiles UnreadableFile View Vote describe events has_won load_games rl save_game",
    ),
    "secret_hitler.engine.events": (
        "library.md",
        "Assassinated AssassinationBegan BallotsRevealed Claimed Drew Enacted Ended Event Executed "
        "Investigated KeptOrDropped LoyaltyShown Nominated Passed Peeked PowerGranted RoundBegan "
        "SawTopTile Shuffled SpecialElectionCalled VetoAnswered VetoProposed Voted",
    ),
    "secret_hitler.bots": (
        "writing-bots.md",
        "Bot BotFailure CasualBot ChatLine Evidence ExpertBot MasterBot Phrase RandomBot Remark "
        "Result Score SelfishBot UnknownBot run_arena win_chances",
    ),
    "secret_hitler.deduction": (
        "research/deduction.md",
        "Conflict DeckOdds PileOdds Suspicion conflicts deck_odds suspicion",
    ),
    "secret_hitler.talk": (
        "research/chat-reader.md",
        "ChatLine Citation Evidence Phrase Term understand",
    ),
    "secret_hitler.sim": ("research/simulator.md", "Games Observations PHASES"),
    "secret_hitler.rl": ("research/simulator.md", "env"),
}


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_importing_the_library_loads_neither_the_server_nor_numpy():
    loaded = set(python("import sys, secret_hitler; print(*sys.modules)").stdout.split())
    assert "secret_hitler.engine" in loaded
    assert not loaded & {"secret_hitler.server", "starlette", "numpy", "pettingzoo", "typer"}


def test_importing_the_table_loads_neither_the_bots_nor_numpy():
    modules = "secret_hitler.table.commands.decide, secret_hitler.table.views.build_views"
    loaded = set(python(f"import sys, {modules}; print(*sys.modules)").stdout.split())
    assert "secret_hitler.talk.phrases" in loaded
    assert not loaded & {"numpy", "secret_hitler.bots", "secret_hitler.bots.arena"}


def test_the_environment_names_the_extra_that_it_lacks():
    code = "import sys, secret_hitler; sys.modules['pettingzoo'] = None; secret_hitler.rl.env()"
    assert "`rl` extra" in python(code).stderr.splitlines()[-1]


def test_the_command_loads_nothing_heavy_before_it_runs():
    code = "import sys, secret_hitler.cli.main as m; m.app(['--help'], standalone_mode=False)"
    loaded = set(python(f"{code}; print(*sys.modules)").stdout.split())
    assert {"secret_hitler.cli.serve", "secret_hitler.cli.train"} <= loaded
    assert not loaded & {"secret_hitler.server", "starlette", "numpy", "sqlalchemy"}


def test_the_command_is_installed_and_tells_its_version():
    assert entry_points(group="console_scripts", name="secret-hitler")
    result = secret_hitler("--version")
    assert (result.returncode, result.stdout) == (0, f"secret-hitler {version('secret-hitler')}\n")


def test_the_help_lists_every_command_in_one_of_three_groups():
    panels = re.findall(r"^[╭┌]─ (.+?) ─", call("--help").stdout, re.M)
    assert panels == ["Options", "Playing and hosting", "Games as files", "Research"]


def undocumented(names, page):
    manual = (DOCS / page).read_text(encoding="utf-8")
    return [name for name in names if not re.search(rf"`([\w.]+\.)?{name}\b", manual)]


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names_are_those_promised_and_are_in_the_manual(name):
    module, (page, names) = import_module(name), PUBLIC[name]
    assert sorted(module.__all__) == names.split()
    assert all(hasattr(module, public) for public in module.__all__)
    assert undocumented(module.__all__, page) == []


def test_the_manual_lists_the_fields_and_values_that_a_program_meets():
    fields = Round.__struct_fields__ + Sighting.__struct_fields__
    assert undocumented(fields + get_args(Rule), "library.md") == []
    talk = Remark.__struct_fields__ + get_args(PhraseKind) + get_args(EvidenceKind)
    assert undocumented(talk, "writing-bots.md") == []


@pytest.mark.parametrize(
    "page",
    [
        "library.md",
        "research/chat-reader.md",
        "research/deduction.md",
        "research/master.md",
        "research/simulator.md",
    ],
)
def test_the_examples_in_the_manual_run(page, tmp_path, monkeypatch):
    if page == "research/simulator.md" and find_spec("pettingzoo") is None:
        pytest.skip("the rl extra is not installed")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


def test_the_example_in_the_readme_runs():
    [example] = re.findall(
        r"```python\n(.*?)```", (DOCS.parent / "README.md").read_text("utf-8"), re.S
    )
    assert re.fullmatch(r"(liberal|fascist) \w+\n", python(example).stdout)


def test_every_link_in_the_manual_leads_somewhere():
    for page in (DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md", *DOCS.rglob("*.md")):
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), (page.name, link)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                slugs = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
                assert anchor in slugs, (page.name, link)
