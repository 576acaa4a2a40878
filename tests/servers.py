"""A real `secret-hitler serve` process on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Self

TIMEOUT = 60
_LAUNCHER = str(Path(__file__).with_name("launcher.py"))
_DEFAULTS = {"host": "127.0.0.1", "bot_delay": 0, "rate_limits": "off"}


class Server:
    """`Server(url, away_seconds=0.5)`: each keyword is a SECRET_HITLER_ variable.

    Bots do not pause and rate limits are off, unless a keyword says otherwise. After `stop` or
    `kill`, `start` brings it back on the same port.

    With a `seed`, every table has the same deals, shuffles and bots' luck. With `stopped_clock`,
    its time moves only by `advance`.
    """

    def __init__(
        self,
        database: str,
        *,
        seed: int | None = None,
        stopped_clock: bool = False,
        **settings: object,
    ) -> None:
        self.database = database
        self.settings = {**_DEFAULTS, "database": database, **settings}
        self.port = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._folder = tempfile.TemporaryDirectory(prefix="secret-hitler-server-")
        self._log = Path(self._folder.name, "output")
        self._log.touch()
        self._clock = Path(self._folder.name, "clock") if stopped_clock else None
        controls = [] if seed is None else ["--seed", str(seed)]
        if self._clock:
            self._clock.write_text(str(int(time.time())))
            controls += ["--clock", str(self._clock)]
        launch = ["-P", _LAUNCHER, *controls] if controls else ["-m", "secret_hitler", "serve"]
        self._command = [sys.executable, *launch]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def output(self) -> str:
        """All that it has printed and logged, over all its starts."""
        return self._log.read_text("utf-8", errors="replace")

    @property
    def now(self) -> float:
        return float(self._clock.read_text()) if self._clock else time.time()

    def advance(self, seconds: float) -> None:
        """A running server takes a step longer than its lease for a sleep of the machine."""
        assert self._clock
        later = self._clock.with_suffix(".next")
        later.write_text(str(self.now + seconds))
        later.replace(self._clock)

    def start(self) -> None:
        """Returns once it takes connections."""
        env = {k: v for k, v in os.environ.items() if not k.startswith("SECRET_HITLER_")}
        for name, value in {**self.settings, "port": self.port}.items():
            env[f"SECRET_HITLER_{name.upper()}"] = str(value)
        before = len(self.output)
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(self._command, env=env, stdout=log, stderr=log)
        deadline = time.monotonic() + TIMEOUT
        while not (ready := re.search(r"this computer: +\S+:(\d+)\s", self.output[before:])):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.port = int(ready[1])

    def stop(self) -> int:
        """SIGTERM. Returns the exit code."""
        assert self._process
        self._process.terminate()
        return self._process.wait(TIMEOUT)

    def kill(self) -> None:
        """kill -9."""
        if self._process:
            self._process.kill()
            self._process.wait(TIMEOUT)

    def close(self) -> None:
        self.kill()
        self._folder.cleanup()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
