"""Carries the host's requests, and the server's own, over HTTP."""

from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
from starlette import requests
from starlette.responses import Response
from starlette.routing import Route

from ...host.api.game_files import download
from ...host.api.request import Request
from ...host.api.routes import problem_of
from ...table.errors import Code, Refused, too_large
from ..hub import Hub
from ..rates import address_of

Handler = Callable[[Request[Hub]], Awaitable[object]]

_CODES: dict[int, tuple[Code, ...]] = {
    400: ("malformed", "bad_name", "bad_text", "bad_file", "bad_subscription", "bad_result"),
    401: ("bad_token", "bad_profile", "bad_transfer"),
    403: ("bad_origin", "barred", "not_organiser"),
    404: ("not_found", "no_table", "no_club"),
    410: ("table_closed",),
    413: ("too_large",),
    429: ("rate_limited",),
    500: ("internal",),
    503: ("unavailable",),
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes}


def route(name: str, handler: Handler) -> Route:
    """`name` is a method and a path."""

    async def endpoint(request: requests.Request) -> Response:
        answer = await handler(request_of(request))
        response = Response(status_code=204) if answer is None else json(answer)
        if handler is download:
            file = f"secret-hitler-{request.path_params['id'][:8]}.json"
            response.headers["Content-Disposition"] = f'inline; filename="{file}"'
        return response

    method, path = name.split()
    return Route(path, endpoint, methods=[method])


def request_of(request: requests.Request) -> Request[Hub]:
    scheme, _, credential = request.headers.get("authorization", "").partition(" ")
    return Request(
        hub_of(request),
        {**request.query_params, **request.path_params},
        partial(_body, request),
        credential.strip() if scheme.lower() == "bearer" else "",
        address_of(request.client),
    )


def hub_of(connection: requests.HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


def json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def problem(refused: Refused, status: int | None = None) -> Response:
    return json(problem_of(refused), status or _STATUS.get(refused.code, 409))


async def _body(request: requests.Request, most: int) -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise too_large(most)
    except requests.ClientDisconnect:
        raise Refused("malformed", "The body was cut short.") from None
    return bytes(data)
