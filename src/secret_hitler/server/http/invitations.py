"""How people find a table or a club: the public list, and a QR code."""

import io
import re
import time

import msgspec
import segno
from starlette import requests
from starlette.responses import Response

from ...host.api.request import Request
from ...host.protocol.http import Listing
from ...table.errors import Refused
from ..clubs.routes import link_of
from ..hub import Hub
from .api import hub_of, request_of

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,200}", re.ASCII)


async def listed_tables(request: Request[Hub]) -> list[Listing]:
    store = request.host.store
    await request.host.publishing.settle()  # so that whoever has just listed a table finds it
    stored = await store.directory.listed(time.time(), store.leases.process)
    return [msgspec.json.decode(listing, type=Listing) for listing in stored]


async def qr_code(request: requests.Request) -> Response:
    origin = request.query_params.get("origin") or hub_of(request).settings.public_url
    origin = origin or str(request.base_url).rstrip("/")
    if not _ORIGIN.fullmatch(origin):
        raise Refused("malformed", "An origin looks like https://example.org:8000.")
    asked, svg = request_of(request), io.BytesIO()
    if "link" in request.path_params:
        qr = segno.make_qr(f"{origin}/clubs/{await link_of(asked)}")
    else:
        qr = segno.make_qr(f"{origin}/t/{(await asked.table()).table.code}")
    qr.save(svg, kind="svg", border=2, light="#fff", omitsize=True)
    return Response(svg.getvalue(), media_type="image/svg+xml")
