"""A throwaway PostgreSQL server, for tests and benchmarks."""

import atexit
import itertools
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

FETCHED = Path(__file__).resolve().parent.parent / ".venv" / "postgresql"  # by ./check
HOST = "127.0.0.1"
ROLE = "postgres"
TIMEOUT = 60


class Postgres:
    """A server on a free loopback port. Its port and data last from `start` to `close`."""

    def __init__(self) -> None:
        binaries = _find_binaries()
        if binaries is None:
            raise RuntimeError("PostgreSQL is not installed; ./check fetches it where it can")
        self.binaries = binaries
        self.port = 0
        self._account = unprivileged()
        self._process: subprocess.Popen[bytes] | None = None
        self._numbers = itertools.count(1)
        self._folder = Path(tempfile.mkdtemp(prefix="secret-hitler-postgres-"))
        self._data = self._folder / "data"
        atexit.register(self.close)
        if self._account:
            shutil.chown(self._folder, self._account["user"], self._account["group"])

    @staticmethod
    def available() -> bool:
        return _find_binaries() is not None

    @property
    def pid(self) -> int | None:
        """The process whose children serve the connections, while it runs."""
        return self._process.pid if self._process else None

    def start(self) -> None:
        """Return once the server accepts connections."""
        if self._process:
            return
        if not self._data.exists():
            self._run("initdb", "-U", ROLE, "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.port = self.port or free_port()
        settings = [f"listen_addresses={HOST}", "unix_socket_directories=", "max_connections=200"]
        log = self._folder / "server.log"
        with log.open("wb") as output:
            # A child rather than pg_ctl's daemon, so that signals to our group reach it too.
            self._process = subprocess.Popen(
                [self.binaries / "postgres", *(f"--{setting}" for setting in settings)],
                stdout=output,
                stderr=output,
                **self._options(),
            )
        deadline = time.monotonic() + TIMEOUT
        while self._run("pg_isready", check=False) != 0:
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop(immediate=True)
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.05)

    def stop(self, immediate: bool = False) -> None:
        """Stop and keep the data. `immediate` is a crash: the next start has to recover."""
        if self._process is None:
            return
        if self._process.poll() is None:
            mode = "immediate" if immediate else "fast"
            if self._run("pg_ctl", "stop", "--no-wait", "--mode", mode, check=False) != 0:
                self._process.terminate()
        self._process.wait(TIMEOUT)
        self._process = None

    def close(self) -> None:
        """Stop and delete the data."""
        self.stop(immediate=True)
        shutil.rmtree(self._folder, ignore_errors=True)
        atexit.unregister(self.close)

    def new_database(self) -> str:
        """Create an empty database and return its URL."""
        name = f"test_{next(self._numbers)}"
        self._run("createdb", name)
        return f"postgresql://{ROLE}@{HOST}:{self.port}/{name}"

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _options(self) -> dict[str, Any]:
        # The developer's own PG* variables would point the tools at another server.
        env = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        env |= {"PGDATA": str(self._data), "PGHOST": HOST, "PGUSER": ROLE, "LC_ALL": "C"}
        if self.port:
            env["PGPORT"] = str(self.port)
        return {"env": env, "cwd": self._folder, "stdin": subprocess.DEVNULL, **self._account}

    def _run(self, program: str, *arguments: str, check: bool = True) -> int:
        result = subprocess.run(
            [self.binaries / program, *arguments],
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
            **self._options(),
        )
        if check and result.returncode != 0:
            raise RuntimeError(f"{program} failed:\n{result.stdout}{result.stderr}")
        return result.returncode


def _find_binaries() -> Path | None:
    for folder in _candidates():
        # Client-only installations have some of the tools, but not the server.
        if all(shutil.which(name, path=folder) for name in ("postgres", "initdb", "createdb")):
            return folder
    return None


def _candidates() -> Iterator[Path]:
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    yield from sorted(
        Path("/usr/lib/postgresql").glob("*/bin"),
        key=lambda folder: [int(number) for number in re.findall(r"\d+", folder.parent.name)],
        reverse=True,
    )
    if pg_config := shutil.which("pg_config"):
        result = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True)
        if result.returncode == 0:
            yield Path(result.stdout.strip())
    yield FETCHED / "bin"
    yield FETCHED / "Library" / "bin"  # conda's layout on Windows


def unprivileged() -> dict[str, Any]:
    """Popen's arguments for dropping root, as which PostgreSQL refuses to run."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])
