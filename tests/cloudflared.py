"""Stands in for `cloudflared tunnel --url URL`, and for Cloudflare behind it, on loopback.

It logs as cloudflared's quick_tunnel.go does. STAND_IN_PORT is where it takes HTTPS for the name
that it made up, and STAND_IN_FAULT=refused makes it fail as it does without a network.
"""

import argparse
import asyncio
import datetime
import os
import re
import secrets
import ssl
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

VISITOR = "203.0.113.7"


def install(folder, monkeypatch, port=0):
    """Puts it on the PATH. Each run writes its process id to `folder / "pid"`."""
    program = folder / "cloudflared"
    program.write_text(
        f'#!/bin/sh\necho $$ > "{folder}/pid"\nexec "{sys.executable}" -P "{__file__}" "$@"\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("STAND_IN_PORT", str(port))


def link_in(output):
    return re.findall(r"other devices: +(https://\S+)", output)[-1]


def _log(message):
    print(f"2026-01-01T00:00:00Z INF {message}", file=sys.stderr, flush=True)


def _tls():
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives import serialization as form
    from cryptography.hazmat.primitives.asymmetric import ec

    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name.from_rfc4514_string("CN=stand-in")
    unsigned = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now, now + datetime.timedelta(1)
    )
    pem = key.private_bytes(form.Encoding.PEM, form.PrivateFormat.PKCS8, form.NoEncryption())
    pem += unsigned.sign(key, hashes.SHA256()).public_bytes(form.Encoding.PEM)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pem").write_bytes(pem)
        context.load_cert_chain(Path(folder, "pem"))
    return context


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(2**16):
            writer.write(data)
    writer.close()


async def _serve(name, origin):
    async def relay(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode().removesuffix("\r\n")
            if f"host: {name}\r\n" not in head.lower():
                writer.write(b"HTTP/1.1 530 \r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                return writer.close()
            if "upgrade: websocket" not in head.lower():
                head = re.sub(r"(?im)^connection: .*\n", "", head) + "Connection: close\r\n"
            head += f"Cf-Connecting-Ip: {VISITOR}\r\nX-Forwarded-For: {VISITOR}\r\n"
            back, forth = await asyncio.open_connection(origin.hostname, origin.port)
            forth.write(f"{head}X-Forwarded-Proto: https\r\n\r\n".encode())
            await asyncio.gather(_copy(reader, forth), _copy(back, writer))
        return None

    port = int(os.environ["STAND_IN_PORT"])
    async with await asyncio.start_server(relay, "127.0.0.1", port, ssl=_tls()):
        _log("Registered tunnel connection connIndex=0 location=lhr01 protocol=quic")
        await asyncio.sleep(600)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=argparse.FileType())
    parser.add_argument("--url", type=urlsplit, required=True)
    url = parser.parse_args().url
    _log("Account-less Tunnels have terms (https://www.cloudflare.com/website-terms/).")
    _log("Requesting new quick Tunnel on trycloudflare.com...")
    if os.environ.get("STAND_IN_FAULT") == "refused":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    host = f"made-up-{secrets.token_hex(4)}.trycloudflare.com"
    for line in ("Your quick Tunnel has been created! Visit it at:", f"https://{host}"):
        _log(f"|  {line:88}  |")
    asyncio.run(_serve(host, url))
