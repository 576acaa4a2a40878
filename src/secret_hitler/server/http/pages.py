"""The page and its assets, and the answer to an address that no route has."""

from urllib.parse import quote
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ...table.errors import Refused
from ..client_files import BESIDE_THE_PAGE, STATIC, borrowed_assets, client_build
from .addresses import SECTIONS, WITH_PARTS, page_meant
from .previews import PICTURE, page_with_preview

_PAGES = (
    "/",
    "/t/{code}",
    "/tv/{code}",
    *(f"/{name}" for name in SECTIONS),
    *(f"/{name}/{{id}}" for name in WITH_PARTS),
)
_PREVIEWED = ("/t/", "/replays/", "/clubs/")
_FOR_PROGRAMS = ("/api/", "/healthz/", "/metrics/")


def routes() -> list[Route]:
    files = ServeStaticASGI(
        _not_found, STATIC, allow_all_origins=False, add_headers_function=_headers
    )
    for name, file in borrowed_assets().items():
        files.files[f"/{name}"] = files.get_static_file(str(file), f"/{name}")
    return [
        *(Route(path, _Page(files), methods=["GET"]) for path in _PAGES),
        Route("/assets/{name}", files, methods=["GET"]),
        *(Route(f"/{name}", files, methods=["GET"]) for name in (*BESIDE_THE_PAGE, PICTURE)),
    ]


async def unrouted(scope: Scope, receive: Receive, send: Send) -> None:
    path = scope["path"]
    if scope["type"] != "http":
        raise Refused("not_found", "There is no such route.")
    for_programs = path.startswith(_FOR_PROGRAMS) or path.endswith(".json/")
    if for_programs and path.endswith("/") and path != "/api/":
        await _redirect(path, scope, receive, send)
    elif for_programs or scope["method"] not in ("GET", "HEAD"):
        raise Refused("not_found", "There is no such route.")
    elif meant := page_meant(path):
        await _redirect(meant, scope, receive, send)
    else:
        await _not_found(scope, receive, send)


class _Page:
    def __init__(self, files: ServeStaticASGI) -> None:
        self._files = files

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        meant = page_meant(scope["path"])
        if not meant or scope["path"] not in (meant, meant.lower()):
            await unrouted(scope, receive, send)
        elif meant.startswith(_PREVIEWED) and client_build():
            page = await page_with_preview(Request(scope), meant)
            await GZipMiddleware(page)(scope, receive, send)
        else:
            await self._files({**scope, "path": "/index.html"}, receive, send)


def _headers(headers: Headers, path: str, url: str) -> None:
    # An asset's name holds its content's hash.
    hashed = url.startswith("/assets/")
    headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"
    if hashed:  # the host's worker goes by its own script's policy, and compiles WebAssembly
        headers["Content-Security-Policy"] = "default-src 'self' 'wasm-unsafe-eval'"


async def _redirect(path: str, scope: Scope, receive: Receive, send: Send) -> None:
    # The address names no host, since only the browser knows which port a proxy listens on.
    address = quote("/" + path.strip("/"))
    if query := scope["query_string"]:
        address += "?" + query.decode("latin-1")
    await RedirectResponse(address)(scope, receive, send)


async def _not_found(scope: Scope, receive: Receive, send: Send) -> None:
    """The page itself says so, in the reader's language."""
    page = STATIC / "index.html"
    if not page.is_file():
        raise Refused("not_found", "Build the client first.")
    await HTMLResponse(page.read_bytes(), 404)(scope, receive, send)
