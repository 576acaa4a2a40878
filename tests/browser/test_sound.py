"""The sounds as they are rendered, and what reaches the speakers at a table."""

import numpy as np
import pytest

from benchmarks.sound import PHONE_HZ, Recorder
from tests.kit import position

# Taps whatever is connected to the speakers.
LISTEN = """() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) {
            const tap = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
            const samples = new Float32Array(tap.fftSize);
            window.peak = () => (tap.getFloatTimeDomainData(samples), Math.max(...samples));
        }
        return connect.call(this, to);
    };
}"""


@pytest.fixture(scope="module")
def recorder(browser):
    with browser.new_page() as page:
        yield Recorder(page)


def test_no_cue_clips_or_is_too_faint_for_a_phone_or_outlasts_its_scene(recorder):
    assert recorder.cues
    for cue in recorder.cues:
        take = recorder.record([(0, cue)], seconds=3.5)
        assert take.peak < -1, cue
        assert take.loudness(PHONE_HZ) > -35, cue
        assert take.seconds < 3.3, cue


def test_a_page_that_plays_every_cue_at_once_does_not_clip(recorder):
    assert recorder.record([(0, cue) for cue in recorder.cues], tension=1, seconds=2).peak < 0


def test_no_two_ballots_sound_alike(recorder):
    take = recorder.record([(0, "paper"), (1, "paper")], seconds=2)
    assert abs(np.corrcoef(take.samples[0].reshape(2, -1))[0, 1]) < 0.5


def test_the_room_grows_with_the_tension_and_stays_quiet(recorder):
    calm, uneasy, tense = (recorder.record(tension=t, seconds=3).loudness() for t in (0, 0.5, 1))
    assert -60 < calm < uneasy - 2 < tense - 4
    assert tense < -33


def test_a_turn_chimes_at_a_shared_table(table):
    game = table(position())
    player = game.player(1)
    player.page.evaluate(LISTEN)
    player.click("Menu")  # browsers are silent until a tap
    game.extra(0).act(type="nominate")
    player.page.wait_for_function("() => window.peak?.() > 0.05")
