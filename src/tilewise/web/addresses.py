"""The addresses at which a server can be opened."""

import socket

import psutil

_EVERYWHERE = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_address(host: str, port: int) -> str:
    """For a browser on this machine."""
    return _url(_EVERYWHERE.get(host, host), port)


def network_addresses(host: str, port: int) -> list[str]:
    """For other devices, if the server listens on every interface."""
    if host not in _EVERYWHERE:
        return []
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        _url(entry.address, port)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
