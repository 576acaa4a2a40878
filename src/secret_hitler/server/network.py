"""The listening socket, and the addresses at which other devices reach it."""

import errno
import ipaddress
import socket

import ifaddr

_EVERYWHERE = ("0.0.0.0", "::", "")
# Adapters that lead to containers, virtual machines or tunnels rather than to the room.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vethernet", "tun", "utun", "bridge")


class CannotListen(Exception):
    """Its message is one line for people."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port),
            family=family,
            backlog=2048,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use; pick another with --port."
            ) from None
        cause = str(error.strerror or error).partition(" (while")[0]
        raise CannotListen(f"Cannot listen on {host} port {port}: {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def origin(host: str, port: int) -> str:
    host = "localhost" if host in _EVERYWHERE else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def origins(host: str, port: int) -> list[str]:
    """Where other devices reach the server, likeliest first. Read from the interfaces."""
    if host not in _EVERYWHERE:
        return [] if is_loopback(host) else [origin(host, port)]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip) and not ip.ip.startswith("169.254.")
    ]
    return [origin(address, port) for *_, address in sorted(found)]
