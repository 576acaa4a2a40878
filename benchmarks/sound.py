"""Renders each of the game's sounds in Chromium, and measures it.

Usage: python -m benchmarks.sound [--wav FOLDER] [--seed N]
"""

import argparse
import base64
import subprocess
import wave
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium
from tools.launch import WEB

RATE = 48_000
# A phone's speaker plays little below this.
PHONE_HZ = 300
# The two filters of ITU-R BS.1770 at 48 kHz, each as its numerator and denominator.
K_WEIGHTING: list[tuple[list[float], list[float]]] = [
    ([1.53512486, -2.69169619, 1.19839281], [1, -1.69065929, 0.73248077]),
    ([1, -2, 1], [1, -1.99004745, 0.99007225]),
]

BUNDLE = """
const contents = ["cues", "roomTone", "studio"].map((f) => `export * from "./${f}";`).join("");
const stdin = { contents, resolveDir: "src/features/sound" };
require("esbuild").buildSync({ stdin, bundle: true, globalName: "sound" });
"""
RENDER = """async ({ cues, tension, seconds, seed, rate }) => {
    // A new limiter starts closed, so it is given time to open.
    const lead = 0.25;
    const context = new OfflineAudioContext(2, Math.round((lead + seconds) * rate), rate);
    const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const studio = new sound.Studio(context, random);
    if (tension !== null) new sound.RoomTone(studio).tighten(tension);
    for (const [at, cue] of cues) sound.CUES[cue](studio, lead + at);
    const buffer = await context.startRendering();
    const sides = [0, 1].map((side) => buffer.getChannelData(side).subarray(lead * rate));
    // Silence at the end takes longer to send than to render.
    const end = Math.max(...sides.map((side) => side.findLastIndex((x) => Math.abs(x) > 1e-4)));
    const reader = new FileReader();
    reader.readAsDataURL(new Blob(sides.map((side) => side.subarray(0, end + 1))));
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result.split(",")[1];
}"""


@dataclass(frozen=True)
class Recording:
    samples: NDArray[np.float32]  # by channel, then time

    @property
    def peak(self) -> float:
        """In dB below full scale."""
        return float(20 * np.log10(np.abs(self.samples).max() + 1e-12))

    @property
    def seconds(self) -> float:
        """Until it stays 60 dB below full scale."""
        heard = np.flatnonzero(np.abs(self.samples).max(axis=0) > 1e-3)
        return float(heard.max(initial=0) / RATE)

    def loudness(self, above_hz: float = 0) -> float:
        """Of the loudest 400 ms, in LUFS."""
        hz = np.fft.rfftfreq(self.samples.shape[1], 1 / RATE)
        z = np.exp(2j * np.pi * hz / RATE)
        spectrum = np.fft.rfft(self.samples) * (hz >= above_hz)
        for numerator, denominator in K_WEIGHTING:
            spectrum = spectrum * np.polyval(numerator, z) / np.polyval(denominator, z)
        energy = np.cumsum(np.r_[0, (np.fft.irfft(spectrum) ** 2).sum(axis=0)])
        window = int(0.4 * RATE)
        power = (energy[window:] - energy[:-window]).max() / window
        return float(-0.691 + 10 * np.log10(power + 1e-12))

    def save(self, path: Path) -> None:
        with wave.open(str(path), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes((self.samples.T.clip(-1, 1) * 32767).astype("<i2").tobytes())


class Recorder:
    """Runs the client's own code on a blank page."""

    def __init__(self, page: Page) -> None:
        self.page = page
        script = subprocess.check_output(["node", "-e", BUNDLE], cwd=WEB, encoding="utf-8")
        page.add_script_tag(content=script)
        self.cues: list[str] = page.evaluate("Object.keys(sound.CUES)")

    def record(
        self,
        cues: Sequence[tuple[float, str]] = (),
        tension: float | None = None,
        seconds: float = 4,
        seed: int = 1,
    ) -> Recording:
        """Each of the `cues` comes with its time. A `tension` adds the room's tone."""
        take = {"tension": tension, "seconds": seconds, "seed": seed, "rate": RATE}
        data = self.page.evaluate(RENDER, {**take, "cues": [list(cue) for cue in cues]})
        heard = np.array(np.split(np.frombuffer(base64.b64decode(data), np.float32), 2))
        return Recording(np.pad(heard, [(0, 0), (0, round(seconds * RATE) - heard.shape[1])]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wav", type=Path, help="a folder to write the sounds to")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with sync_playwright() as playwright:
        if not (browser := chromium.launch(playwright, light=True)):
            raise SystemExit(chromium.MISSING)
        recorder = Recorder(browser.new_page())
        takes = {cue: recorder.record([(0, cue)], seed=args.seed) for cue in recorder.cues}
        ballots = [(0.12 * seat, "paper") for seat in range(10)]
        takes["ten_ballots"] = recorder.record(ballots, seed=args.seed)
        takes["all_at_once"] = recorder.record([(0, cue) for cue in recorder.cues], seed=args.seed)
        for tension in (0, 0.5, 1):
            takes[f"room_{tension}"] = recorder.record(tension=tension, seed=args.seed)

    print(f"| Sound | Seconds | Peak, dBFS | Loudness, LUFS | Above {PHONE_HZ} Hz, LUFS |")
    print("|---|---|---|---|---|")
    for name, take in takes.items():
        levels = f"{take.peak:.1f} | {take.loudness():.1f} | {take.loudness(PHONE_HZ):.1f}"
        print(f"| {name} | {take.seconds:.2f} | {levels} |")
        if args.wav:
            args.wav.mkdir(parents=True, exist_ok=True)
            take.save(args.wav / f"{name}.wav")


if __name__ == "__main__":
    main()
