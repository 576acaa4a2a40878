"""Puts the routes together."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ...table.errors import Refused
from ..profiles import routes as profiles
from ..push import routes as push
from ..sockets import greeting
from ..tables.hub import Hub
from . import chat, pages, replays, reports, site, study, tables
from .middleware import Middleware, problem


def create_app(hub: Hub) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.hub = hub
    for routes in (greeting, tables, chat, profiles, push, replays, reports, study, site):
        app.include_router(routes.router)
    # Last, since /replays/{id} would also match the game file's path.
    app.router.routes += pages.routes()
    app.router.default = pages.unrouted
    app.add_middleware(Middleware, hub=hub)

    @app.exception_handler(HTTPException)
    async def no_such_route(_: Request, error: HTTPException) -> Response:
        return problem(Refused("not_found", "There is no such route."), error.status_code)

    @app.exception_handler(RequestValidationError)
    async def bad_query(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return problem(Refused("malformed", f"{first['loc'][-1]}: {first['msg']}"))

    return app
