"""Real nginx and PgBouncer, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.postgres import HOST, ROLE, TIMEOUT, free_port, unprivileged

_ROOT = Path(__file__).resolve().parent.parent
FETCHED = _ROOT / ".venv"  # by ./check


def find(program: str) -> str | None:
    fetched = (str(FETCHED / program / folder) for folder in ("bin", "sbin"))
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", *fetched]))


def manuals_nginx() -> str:
    return (_ROOT / "deploy/nginx.conf").read_text("utf-8")


@contextmanager
def nginx(site: str, upstream: int, folder: Path) -> Iterator[int]:
    """Runs `site` with only its ports and its certificate's folder changed. Yields its port."""
    port = free_port()
    request = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=test"]
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*request, *files], cwd=folder, check=True, capture_output=True)
    site = site.replace("listen 443", f"listen {HOST}:{port}").replace(":8000", f":{upstream}")
    site = site.replace("/etc/letsencrypt/live/game.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site} }}"
    )
    command = [str(find("nginx")), "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"]
    with _listening(subprocess.Popen(command), port):
        yield port


@contextmanager
def pgbouncer(database: str, mode: str) -> Iterator[str]:
    """Yields the database's URL through it."""
    port, behind = free_port(), urlsplit(database)
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as settings:
        settings.write(
            f"[databases]\ngames = host={HOST} port={behind.port} user={ROLE}"
            f" dbname={behind.path[1:]}\n[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {port}\n"
            f"unix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
        )
        settings.flush()
        os.chmod(settings.name, 0o644)
        command = [str(find("pgbouncer")), "--quiet", settings.name]
        with _listening(subprocess.Popen(command, **unprivileged()), port):
            yield f"postgresql://{ROLE}@{HOST}:{port}/games"


@contextmanager
def _listening(process: subprocess.Popen[bytes], port: int) -> Iterator[None]:
    try:
        deadline = time.monotonic() + TIMEOUT
        while True:
            with socket.socket() as probe:
                if probe.connect_ex((HOST, port)) == 0:
                    break
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{process.args!r} did not start")
            time.sleep(0.02)
        yield
    finally:
        process.kill()
        process.wait(TIMEOUT)
