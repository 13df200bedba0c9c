"""Decide where the server listens, what it is called, and which names it answers to."""

import argparse
import errno
import ipaddress
import re
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from squabble_widgets.core.errors import SquabbleError

USUAL_PORTS = range(8866, 8886)
ANY_FREE_PORT = 0
EVERY_INTERFACE = ("", "0.0.0.0", "::")
# Windows refuses a port that it has reserved with "access denied".
PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES)
VIRTUAL_INTERFACE = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|tun|tap|wg|tailscale|zt", re.IGNORECASE
)


class ServerError(SquabbleError):
    """The server can't start as it was asked to."""


@dataclass(frozen=True)
class Address:
    """The sockets that a server listens on, and the URLs that lead to them."""

    sockets: list[socket.socket]
    host: str
    path: str = "/"
    public: str | None = None
    any_host: bool = False

    @classmethod
    def claim(
        cls, host: str, port: int | None, path: str, public: str | None, any_host: bool
    ) -> Self:
        """Listen on `port`, or without one on the first that is free."""
        from tornado.netutil import bind_sockets

        for candidate in [*USUAL_PORTS, ANY_FREE_PORT] if port is None else [port]:
            try:
                if candidate and sys.platform != "linux":
                    _check_free(candidate)
                sockets = bind_sockets(candidate, host or "0.0.0.0", backlog=1024)
            except (OSError, UnicodeError) as error:
                if getattr(error, "errno", None) not in PORT_TAKEN:
                    raise ServerError(
                        f"This computer can't listen on {host or 'the network'} ({error}). "
                        "Give --host one of its own addresses, or leave --host out."
                    ) from error
            else:
                return cls(sockets, host, path, public, any_host)
        raise ServerError(
            f"Port {port} is in use or not allowed. Choose another, or leave --port out."
        )

    @property
    def port(self) -> int:
        return int(self.sockets[0].getsockname()[1])

    @property
    def for_this_computer(self) -> str:
        return self.public or self._url("127.0.0.1" if self.host in EVERY_INTERFACE else self.host)

    @property
    def for_visitors(self) -> str:
        return next(iter(self._for_others()), self.for_this_computer)

    @property
    def alternatives(self) -> list[str]:
        """List the other addresses for visitors. A computer has one on each of its networks."""
        return self._for_others()[1:]

    @property
    def public_origin(self) -> str:
        """Give the origin that a proxy's pages have, or empty text when there is no proxy."""
        public = urlsplit(self.public or "")
        return f"{public.scheme}://{public.netloc}".lower() if public.netloc else ""

    @property
    def unreachable(self) -> bool:
        return not self._for_others()

    def answers_to(self, name: str) -> bool:
        """Tell whether a request's Host is ours. Any site can point a name of its own at us."""
        name = name.strip("[]").lower()
        ours = {"localhost", self.host.lower(), urlsplit(self.public or "").hostname}
        if self.host in EVERY_INTERFACE:
            computer = socket.gethostname().lower()
            ours |= {computer, computer.partition(".")[0] + ".local"}
        return self.any_host or name in ours or _is_ip_address(name)

    def _for_others(self) -> list[str]:
        if self.public:
            return [self.public]
        hosts = network_addresses() if self.host in EVERY_INTERFACE else [self.host]
        return [self._url(host) for host in hosts]

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.path}"


def network_addresses() -> list[str]:
    """List this computer's IPv4 addresses, the likeliest first, without sending anything."""
    import psutil

    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (bool(VIRTUAL_INTERFACE.search(pair[0])), pair[1].is_link_local))
    return [str(address) for name, address in found if not address.is_loopback]


def base_url(text: str) -> str:
    """Check a URL's path, and give it a slash at each end."""
    if not re.fullmatch(r"[\w.~%@+/-]*", text, re.ASCII):
        raise argparse.ArgumentTypeError("give a path such as /squabble/")
    return "/" + "".join(f"{part}/" for part in text.split("/") if part)


def public_url(text: str) -> str:
    """Check a whole web address, and end it with a slash."""
    with suppress(ValueError):
        parts = urlsplit(text)
        if re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", text) and parts.port != 0:
            return text.rstrip("/") + "/"
    raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/play/")


def _check_free(port: int) -> None:
    """Raise if a port is taken. macOS and Windows would let two of our servers share one."""
    for host in ("127.0.0.1", "0.0.0.0"):
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
            probe.bind((host, port))


def _is_ip_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
