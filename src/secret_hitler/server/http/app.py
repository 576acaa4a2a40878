"""Puts the routes together."""

from starlette import middleware
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from ...host.api.routes import ROUTES
from ...table.errors import Refused
from ..clubs import routes as clubs
from ..hub import Hub
from ..profiles import routes as profiles
from ..push import routes as push
from ..sockets import table_socket
from . import invitations, pages, site
from .api import Handler, problem, route
from .middleware import Middleware

_SERVERS_OWN: dict[str, Handler] = {
    "GET /api/tables": invitations.listed_tables,
    "POST /api/profiles": profiles.create,
    "GET /api/profile": profiles.read,
    "DELETE /api/profile": profiles.delete,
    "GET /api/profile/export": profiles.export,
    "POST /api/profile/progress": profiles.add_progress,
    "GET /api/leaderboard": profiles.leaderboard,
    "GET /api/profile/clubs": clubs.own,
    "GET /api/clubs": clubs.listed,
    "POST /api/clubs": clubs.found,
    "GET /api/clubs/{link}": clubs.read,
    "POST /api/clubs/{link}": clubs.command,
    "DELETE /api/clubs/{link}": clubs.delete,
    "POST /api/clubs/{link}/seat": clubs.claim_seat,
    "GET /api/clubs/{link}/tables": clubs.progress,
    "GET /api/clubs/{link}/season": clubs.season,
    "GET /api/clubs/{link}/games": clubs.games,
    "GET /api/clubs/{link}/record": clubs.record,
    "GET /api/push": push.public_key,
    "PUT /api/tables/{code}/push": push.subscribe,
    "DELETE /api/tables/{code}/push": push.unsubscribe,
    "GET /healthz": site.health,
}


def create_app(hub: Hub) -> Starlette:
    handlers: dict[str, Handler] = {**ROUTES, **_SERVERS_OWN}
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/socket", table_socket),
            *(route(name, handler) for name, handler in handlers.items()),
            # These need more of HTTP than a handler is given.
            Route("/api/tables/{code}/socket", site.socket_without_upgrade),
            Route("/api/tables/{code}/qr.svg", invitations.qr_code),
            Route("/api/clubs/{link}/results.csv", clubs.spreadsheet),
            Route("/api/clubs/{link}/qr.svg", invitations.qr_code),
            Route("/api/site", site.site),
            Route("/address.json", site.signed_address),
            Route("/metrics", site.metrics),
            # Last, since /replays/{id} would also match the game file's path.
            *pages.routes(),
        ],
        middleware=[middleware.Middleware(Middleware, hub=hub)],
        exception_handlers={HTTPException: _no_such_route},
    )
    app.state.hub = hub
    app.router.redirect_slashes, app.router.default = False, pages.unrouted
    return app


async def _no_such_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return problem(Refused("not_found", "There is no such route."), error.status_code)
