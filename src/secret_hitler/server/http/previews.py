"""What a messenger shows of a pasted link: a title and a picture, and never a game's secrets."""

from contextlib import suppress
from functools import cache
from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse

from ...host.log import Unavailable
from ...table.errors import Refused
from ..client_files import STATIC
from ..clubs.office import no_club
from ..rates import address_of
from .api import hub_of

PICTURE = "preview.jpg"
_PITCH = "Five to ten players. One of you is Hitler, and anyone may be lying."


async def page_with_preview(request: Request, path: str) -> HTMLResponse:
    """`path` is a table's, a replay's or a club's, as `page_meant` spells it."""
    _, section, id = path.split("/")
    if section == "clubs":
        title, text = await _club_name(request, id), "A Secret Hitler club. Join with your name."
    elif section == "replays":
        title, text = "A game of Secret Hitler", "Step through it, and see who lied."
    else:
        title, text = f"Join table {id} for Secret Hitler", _PITCH
    origin = hub_of(request).settings.public_url or str(request.base_url).rstrip("/")
    facts = {"title": title, "description": text, "image": f"{origin}/{PICTURE}", "type": "website"}
    tags = [f'<meta property="og:{name}" content="{escape(fact)}">' for name, fact in facts.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    page = _page().replace("<title>", "".join(tags) + "<title>", 1)
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})


@cache
def _page() -> str:
    return (STATIC / "index.html").read_text("utf-8")


async def _club_name(request: Request, link: str) -> str:
    hub = hub_of(request)
    with suppress(Refused, Unavailable), hub.limits.guessing(address_of(request.client)):
        if not (stored := await hub.store.clubs.find(link.lower())):
            raise no_club()
        if stored.club.link == link.lower():
            return stored.club.name
    return "Secret Hitler"
