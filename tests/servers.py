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
_DEFAULTS = {"host": "127.0.0.1", "bot_delay": 0, "rate_limits": "off"}


class Server:
    """`Server(url, away_seconds=0.5)`: each keyword is a SECRET_HITLER_ variable.

    Bots do not pause and rate limits are off, unless a keyword says otherwise. After `stop` or
    `kill`, `start` brings it back on the same port.
    """

    def __init__(self, database: str, **settings: object) -> None:
        self.database = database
        self.settings = {**_DEFAULTS, "database": database, **settings}
        self.port = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._folder = tempfile.TemporaryDirectory(prefix="secret-hitler-server-")
        self._log = Path(self._folder.name, "output")
        self._log.touch()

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

    def start(self) -> None:
        """Returns once it takes connections."""
        env = {k: v for k, v in os.environ.items() if not k.startswith("SECRET_HITLER_")}
        for name, value in {**self.settings, "port": self.port}.items():
            env[f"SECRET_HITLER_{name.upper()}"] = str(value)
        before = len(self.output)
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "secret_hitler", "serve"], env=env, stdout=log, stderr=log
            )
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
