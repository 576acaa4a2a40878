"""`secret-hitler serve`"""

import ipaddress
import math
import os
import re
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..talk.llm.endpoint import BadEndpoint, Endpoint, from_environment
from .options import Database, database_url
from .output import fail

if TYPE_CHECKING:
    from ..server.settings import ServerSettings


# Those of Chrome and its relatives, Firefox, Edge and Safari.
_PUSH_SERVICES = (
    "fcm.googleapis.com, android.googleapis.com, jmt17.google.com, "
    "updates.push.services.mozilla.com, *.notify.windows.com, *.push.apple.com"
)
# Two homes cannot reach each other without one, and --share relies on Cloudflare already.
_SHARED_STUN = "stun:stun.cloudflare.com:3478"


class Switch(StrEnum):
    on = "on"
    off = "off"


def _setting(name: str, help: str, **more: Any) -> Any:
    return typer.Option(envvar=f"SECRET_HITLER_{name}", help=help, **more)


def _amount(name: str, help: str, least: float) -> Any:
    return _setting(name, help, min=least, callback=_finite)


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise typer.BadParameter(f"{value} is not a finite number.")
    return value


def serve(
    host: Annotated[str, _setting("HOST", "The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, _setting("PORT", "0 picks a free one.", min=0, max=65535)] = 8000,
    database: Database = None,
    public_url: Annotated[
        str | None,
        _setting("PUBLIC_URL", "The address that players use, behind a proxy or tunnel."),
    ] = None,
    trusted_proxies: Annotated[
        str,
        _setting(
            "TRUSTED_PROXIES", "Addresses or networks whose X-Forwarded-For counts, by commas."
        ),
    ] = "",
    rate_limits: Annotated[
        Switch, _setting("RATE_LIMITS", "Off is for benchmarks.", case_sensitive=False)
    ] = Switch.on,
    bot_delay: Annotated[float, _amount("BOT_DELAY", "A bot's usual pause, in seconds.", 0)] = 1.2,
    scenes: Annotated[
        Switch, _setting("SCENES", "Off shows every result at once.", case_sensitive=False)
    ] = Switch.on,
    away_seconds: Annotated[
        float, _amount("AWAY_SECONDS", "Absence after which a seat can be handed over.", 0.1)
    ] = 30,
    idle_seconds: Annotated[
        float, _amount("IDLE_SECONDS", "Disuse after which a table leaves memory.", 1)
    ] = 300,
    expire_days: Annotated[
        float, _amount("EXPIRE_DAYS", "Disuse after which a table and its chat are deleted.", 0.01)
    ] = 30,
    metrics_token: Annotated[
        str, _setting("METRICS_TOKEN", "Turns /metrics on, for whoever sends this bearer token.")
    ] = "",
    share: Annotated[
        bool, _setting("SHARE", "Open a public address for the evening, with cloudflared.")
    ] = False,
    stun: Annotated[
        str,
        _setting("STUN", "STUN servers for voice, by commas, or `off`. --share uses Cloudflare's."),
    ] = "",
    turn: Annotated[str, _setting("TURN", "TURN relays for voice, as URLs, by commas.")] = "",
    turn_secret: Annotated[str, _setting("TURN_SECRET", "The relays' shared secret.")] = "",
    push_services: Annotated[
        str, _setting("PUSH_SERVICES", "The hosts that notices may go to, by commas, or `off`.")
    ] = _PUSH_SERVICES,
) -> None:
    """Run the game server."""
    # Set before NumPy loads: its idle threads would spin on the cores that the sockets need.
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    from ..server import run
    from ..server.network import CannotListen
    from ..server.settings import ServerSettings
    from ..server.store.errors import Unusable
    from ..server.tunnel.cloudflared import NoTunnel

    if share and public_url:
        fail("--share makes its own public address, so leave out --public-url.")
    if _items(turn) and not turn_secret.strip():
        fail("--turn needs --turn-secret, the relay's static-auth-secret.")

    stun_servers = _items(stun.lower()) or ([_SHARED_STUN] if share else [])

    settings = ServerSettings(
        host=host.strip().strip("[]"),
        port=port,
        database=database_url(database),
        public_url=_origin(public_url) if public_url else None,
        trusted_proxies=tuple(_network(p) for p in _items(trusted_proxies)),
        rate_limits=rate_limits is Switch.on,
        bot_delay=bot_delay,
        scenes=scenes is Switch.on,
        away_seconds=away_seconds,
        idle_seconds=idle_seconds,
        expire_days=expire_days,
        language_model=_language_model(),
        metrics_token=metrics_token.strip(),
        share=share,
        stun=tuple(_ice_url("stun", url) for url in stun_servers if url != "off"),
        turn=tuple(_ice_url("turn", url) for url in _items(turn)),
        turn_secret=turn_secret.strip(),
        push_services=tuple(_service(s) for s in _items(push_services.lower()) if s != "off"),
    )
    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop
    try:
        run_loop(run.serve(settings, _welcome))
    except (CannotListen, NoTunnel, Unusable) as error:
        fail(error)


def _language_model() -> Endpoint | None:
    try:
        return from_environment()
    except BadEndpoint as error:
        fail(error)


def _origin(url: str) -> str:
    origin = url.strip().rstrip("/").lower()
    if not re.fullmatch(r"https?://[\w.:\[\]-]+", origin, re.ASCII):
        fail(f"The public URL is a scheme and a host, like https://example.org, not {url!r}.")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def _items(listed: str) -> list[str]:
    return re.findall(r"[^,\s]+", listed)


def _ice_url(scheme: str, typed: str) -> str:
    transport = r"(\?transport=(?:udp|tcp))?" if scheme == "turn" else "()"
    host = r"((?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d+)?)"
    if not (url := re.fullmatch(rf"(?:({scheme}s?):(?://)?)?{host}/?{transport}", typed.lower())):
        fail(f"A {scheme.upper()} server looks like {scheme}:example.org:3478, not {typed!r}.")
    return f"{url[1] or scheme}:{url[2]}{url[3] or ''}"


def _service(typed: str) -> str:
    if not (url := re.fullmatch(r"(https?://)?((?:\*\.)?[a-z0-9.-]+(?::\d+)?)/?", typed)):
        fail(f"A push service is a host, like *.push.example.org, not {typed!r}.")
    return (url[1] or "https://") + url[2]


def _network(proxy: str) -> str:
    try:
        return str(ipaddress.ip_network(proxy, strict=False))
    except ValueError:
        fail(f"A trusted proxy is an address or a network, like 10.0.0.0/8, not {proxy!r}.")


def _welcome(settings: "ServerSettings", database: str) -> None:
    import io

    import segno

    from ..server import network

    others = network.origins(settings.host, settings.port)
    others = [settings.public_url] if settings.public_url else others
    lines = [
        "Secret Hitler is ready. Ctrl+C stops it; games carry on when it is started again.",
        f"  On this computer:  {network.origin(settings.host, settings.port)}",
        *(f"  On other devices:  {origin}" for origin in others),
        f"  Games are kept in: {database}",
    ]
    if settings.share:
        lines += [
            "  Anyone with that link can come in, through Cloudflare. It changes at each start:",
            "  after a restart, players paste the new one into their old page to keep their seats.",
        ]
    if settings.stun:
        lines.append(f"  Voices meet by:    {', '.join(settings.stun)}")
    if model := settings.language_model:
        lines.append(f"  Chat goes to:      {model.model} at {model.host}")
    encoding = sys.stdout.encoding or "ascii"
    if others:
        qr = io.StringIO()
        # Half blocks make it small enough for any window; without them it is drawn in colour.
        segno.make_qr(others[0]).terminal(qr, border=2, compact="utf" in encoding.lower())
        lines += ["", qr.getvalue()]
    if len(others) > 1:
        lines.append(f"The code is for {others[0]}. To invite to another, pass it as --public-url.")
    print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)
