"""The page and its assets, and what an operator's tools ask for."""

import re
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from ...protocol import http
from ...table.errors import Refused
from .. import network
from ..monitoring import REGISTRY
from .requests import hub_of, json

router = APIRouter()

STATIC = Path(__file__).parents[1] / "static"
_PAGES = (
    "/", "/t/{code}", "/tv", "/tv/{code}", "/tables", "/profile", "/leaderboard", "/rules",
    "/replays", "/replays/{id}",
)  # fmt: skip
_ASSET = re.compile(r"\w[\w.-]{0,100}", re.ASCII)
# Not `mimetypes`, which on Windows reads a registry that often has scripts as plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    hub = hub_of(request)
    if hub.draining:
        raise Refused("unavailable", "The server is stopping.")
    await hub.store.ping()
    return json({"status": "ok"})


@router.get("/metrics")
async def metrics() -> Response:
    return Response(generate_latest(REGISTRY), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/site")
async def site(request: Request) -> Response:
    settings = hub_of(request).settings
    # The machine's own addresses are nobody else's business.
    local = request.client is not None and network.is_loopback(request.client.host)
    origins = network.origins(settings.host, settings.port) if local else []
    return json(http.Site(settings.public_url or next(iter(origins), None)))


@router.get("/assets/{name}")
async def asset(request: Request, name: str) -> Response:
    if not _ASSET.fullmatch(name):
        raise Refused("not_found", "There is no such file.")
    return _file(request, STATIC / "assets" / name, "public, max-age=31536000, immutable")


@router.get("/third-party-licenses.txt")
async def licences(request: Request) -> Response:
    return _file(request, STATIC / "third-party-licenses.txt", "no-cache")


async def page(request: Request) -> Response:
    return _file(request, STATIC / "index.html", "no-cache")


for _path in _PAGES:
    router.add_api_route(_path, page, methods=["GET", "HEAD"])


def _file(request: Request, path: Path, caching: str) -> Response:
    if path.suffix not in _TYPES or not path.is_file():
        built = (STATIC / "index.html").is_file()
        raise Refused("not_found", "There is no such file." if built else "Build the client first.")
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    accepted = re.split(r"\s*,\s*", request.headers.get("accept-encoding", ""))
    kind = _TYPES[path.suffix]
    for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
        if encoding in accepted and (packed := path.with_name(path.name + suffix)).is_file():
            return FileResponse(packed, 200, {**headers, "Content-Encoding": encoding}, kind)
    return FileResponse(path, 200, headers, kind)
