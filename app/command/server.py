"""Serve the app through waitress, tuned for a whole class that arrives at once."""

import errno
import logging
import re
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Any

from waitress.server import TcpWSGIServer
from waitress.task import ThreadedTaskDispatcher

from app.web import create_app
from app.web.network import network_addresses
from app.web.pages.watch.running import PLACES

FIRST_DEAL = "/deal?players=Bob,Sue&n=3"
MAX_CONNECTIONS = 500  # On Windows, select() ends at 512.
SPARE_FILES = 32
# A ready program's replay, or 1,000 trials or more.
COSTLY = re.compile(r"^/watch(\?|$)|trials=[^&]{4}", re.IGNORECASE)
A_RUN = re.compile(r"^/watch/?\?(.*&)?code=", re.IGNORECASE)
LONG_ADDRESS = 8000  # It has some hundreds of moves.
STALL = 60  # The seconds for which a request or a page may stand still on bad Wi-Fi.


class CannotListen(Exception):
    """Says why the address cannot be used, and what to do."""


class ClassroomServer(TcpWSGIServer):
    """A waitress server on which a crowd cannot keep anyone else waiting."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        # Python computes one page at a time, so more threads here would only slow the cheap pages.
        self.slow_lane = ThreadedTaskDispatcher()
        self.slow_lane.set_thread_count(1)
        # Runs have a queue of their own in the app. The spare threads tell whoever finds it full.
        self.runs = ThreadedTaskDispatcher()
        self.runs.set_thread_count(PLACES + 2)

    def add_task(self, task: Any) -> None:
        """Give costly pages a queue of their own, so that a teacher's move never waits for them."""
        address = getattr(task.requests[0], "request_uri", "")
        if A_RUN.search(address):
            self.runs.add_task(task)
        elif is_costly(address):
            self.slow_lane.add_task(task)
        else:
            super().add_task(task)

    def maintenance(self, now: int) -> None:
        """Close idle connections as soon as all are taken.

        waitress has one timeout, both for a transfer that stalls and for a connection left idle.
        The first needs patience. The second can keep a student out, as each browser holds several.
        """
        super().maintenance(now)
        if not self.in_connection_overflow:
            return
        for channel in self.active_channels.values():  # type: ignore[attr-defined]
            is_busy = channel.request or channel.requests or channel.total_outbufs_len
            if not is_busy and channel.last_activity < now - 1:
                channel.will_close = True


def is_costly(address: str) -> bool:
    return len(address) > LONG_ADDRESS or bool(COSTLY.search(address))


def serve(host: str, port: int, open_browser: bool) -> None:
    """Serve until Ctrl-C."""
    listener = listen(host, port)
    # A queue is normal when a class arrives together; waitress would warn of it per request.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server = ClassroomServer(
        create_app(),
        _sock=listener,
        bind_socket=False,
        server_name=listener.getsockname()[0],  # From this and a proxy's headers, Share learns
        clear_untrusted_proxy_headers=False,  # who can reach us.
        threads=4,
        connection_limit=connection_limit(),
        channel_timeout=STALL,
        cleanup_interval=1,
        max_request_header_size=64 * 1024,
        max_request_body_size=16 * 1024 * 1024,
        outbuf_overflow=4 * 1024 * 1024,  # Above the largest page, so none needs a file.
    )
    own, others = addresses(listener)
    with suppress(KeyboardInterrupt):
        print(f"Card Table is dealing at {own}")
        for address in others:
            print(f"The class can open {address}")
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()
        server.run()
    print("Stopped.")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # Windows and macOS let a wildcard share its port with a program that has just one of the
        # machine's addresses. That program would then answer in our place.
        for ip in covered_by(host):
            check_not_in_use(ip, port, family)
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:  # The TypeError is for a name that cannot be a host.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is taken. If Card Table is running already, use that one; "
                f"or choose another port, as in --port {8001 if port == 8000 else 8000}."
            ) from None
        raise CannotListen(
            f"Cannot listen on {host!a}, port {port}: {error}. "
            "Try --host 127.0.0.1 --port 8000, or --host 0.0.0.0 for the class."
        ) from None


def check_not_in_use(ip: str, port: int, family: socket.AddressFamily) -> None:
    try:
        socket.create_server((ip, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise


def covered_by(host: str) -> list[str]:
    """The addresses that a wildcard stands for, this machine's own first."""
    if host == "0.0.0.0":
        return ["127.0.0.1", *network_addresses()]
    return ["::1"] if host == "::" else []


def connection_limit() -> int:
    """Return how many connections can be open at once, after asking for enough files.

    macOS allows a process 256 open files until it asks for more.
    """
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + SPARE_FILES
    if files == resource.RLIM_INFINITY or files >= wanted:
        return MAX_CONNECTIONS
    files = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return files - SPARE_FILES


def addresses(listener: socket.socket) -> tuple[str, list[str]]:
    """The first deal's address on this machine, and any that others on the network can reach."""
    host, port = listener.getsockname()[:2]

    def url(ip: str) -> str:
        return f"http://{f'[{ip}]' if ':' in ip else ip}:{port}{FIRST_DEAL}"

    own, *others = map(url, covered_by(host) or [host])
    return own, others
