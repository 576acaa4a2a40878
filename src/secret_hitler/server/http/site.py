"""What the server says about itself."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from ...protocol import http
from ...table.errors import Refused
from .. import network
from ..monitoring import REGISTRY
from .requests import hub_of, json

router = APIRouter()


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
