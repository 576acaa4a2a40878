"""A real `secret-hitler serve` process on loopback, for tests and benchmarks."""

import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Self

TIMEOUT = 60
METRICS_TOKEN = "for the tests"
_DEFAULTS = {
    "host": "127.0.0.1",
    "bot_delay": 0,
    "scenes": "off",
    "rate_limits": "off",
    "stun": "off",  # or `share` would send browsers to Cloudflare's
    "metrics_token": METRICS_TOKEN,
}
# As `constants`, for a test that would wait for heartbeats and for a dead process's leases.
QUICK_PULSE = {
    "server.cluster.heartbeat.BEAT_SECONDS": 0.25,
    "server.store.leases.LEASE_SECONDS": 2.0,
}
_forks = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_forks.set_forkserver_preload(["tests.launcher"])


def _launch(*arguments: Any) -> None:
    from tests.launcher import serve

    serve(*arguments)


class _Forked:
    """As much of `Popen` as a `Server` uses."""

    def __init__(self, *arguments: object) -> None:
        process: BaseProcess = _forks.Process(target=_launch, args=arguments, daemon=True)  # type: ignore[attr-defined]
        process.start()
        self._process, self.pid = process, int(process.pid or 0)
        self.terminate, self.kill = process.terminate, process.kill

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float) -> int:
        self._process.join(timeout)
        if (code := self.poll()) is None:
            raise TimeoutError("The server did not stop.")
        return code


class Server:
    """`Server(url, away_seconds=0.5)`: each keyword is a SECRET_HITLER_ variable.

    Bots do not pause and rate limits are off, unless a keyword says otherwise. After `stop` or
    `kill`, `start` brings it back on the same port.

    With a `seed`, every table has the same deals, shuffles and bots' luck. Such a server can also
    have a `stopped_clock`, which moves only by `advance`, and other `constants` than the product's.
    Without a seed it is the command itself, as installed in `python`.
    """

    def __init__(
        self,
        database: str,
        *,
        seed: int | None = None,
        stopped_clock: bool = False,
        constants: dict[str, object] | None = None,
        python: str | Path = sys.executable,
        **settings: object,
    ) -> None:
        self.database = database
        self.settings = {**_DEFAULTS, "database": database, **settings}
        self.port, self._python = 0, python
        self._process: subprocess.Popen[bytes] | _Forked | None = None
        self._folder = tempfile.TemporaryDirectory(prefix="secret-hitler-server-")
        self._log = Path(self._folder.name, "output")
        self._log.touch()
        self._clock = Path(self._folder.name, "clock") if stopped_clock else None
        if self._clock:
            self._clock.write_text(str(int(time.time())))
        self._seed, self._constants = seed, constants or {}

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
        if self._seed is None:
            command = [self._python, "-m", "secret_hitler", "serve"]
            with self._log.open("ab") as log:
                self._process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        else:
            self._process = _Forked(env, self._log, self._seed, self._clock, self._constants)
        deadline = time.monotonic() + TIMEOUT
        while not (ready := re.search(r"this computer: +\S+:(\d+)\s", self.output[before:])):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.005)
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
