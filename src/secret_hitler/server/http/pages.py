"""The page and its assets."""

from pathlib import Path
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ...table.errors import Refused

STATIC = Path(__file__).parents[1] / "static"
_PAGES = (
    "/", "/t/{code}", "/tv", "/tv/{code}", "/tables", "/profile", "/leaderboard", "/rules",
    "/replays", "/replays/{id}",
)  # fmt: skip


def routes() -> list[Route]:
    files = ServeStaticASGI(_missing, STATIC, allow_all_origins=False, add_headers_function=_cache)
    return [
        *(Route(path, _Page(files), methods=["GET"]) for path in _PAGES),
        Route("/assets/{name}", files, methods=["GET"]),
        Route("/third-party-licenses.txt", files, methods=["GET"]),
    ]


class _Page:
    def __init__(self, files: ServeStaticASGI) -> None:
        self._files = files

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._files({**scope, "path": "/index.html"}, receive, send)


def _cache(headers: Headers, path: str, url: str) -> None:
    # An asset's name holds its content's hash.
    hashed = url.startswith("/assets/")
    headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"


async def _missing(scope: Scope, receive: Receive, send: Send) -> None:
    built = (STATIC / "index.html").is_file()
    raise Refused("not_found", "There is no such file." if built else "Build the client first.")
