"""Serve the app through waitress, tuned for a whole class that arrives at once."""

import errno
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import waitress

from app.common.network import network_addresses
from app.common.turns import PLACES_FOR_PAGES
from app.teaching.replay.pages.runner import PLACES_FOR_HER_RUNS, PLACES_FOR_RUNS
from app.web import create_app

FIRST_DEAL = "/deal?players=Bob,Sue&n=3"
# Each place in a queue holds a thread, and some must be free when every queue is full.
THREADS = PLACES_FOR_PAGES + PLACES_FOR_RUNS + PLACES_FOR_HER_RUNS + 8
MOST_CONNECTIONS, MOST_ON_WINDOWS = 2000, 500  # There, select() ends at 512.
SPARE_FILES = 32
# waitress has one timeout, both for a transfer that stalls on bad Wi-Fi and for a connection that
# is left idle. The first needs patience, but where connections are few the second keeps others out.
USUAL_TIMEOUT, SHORT_TIMEOUT = 30, 5  # In seconds.


class CannotListen(Exception):
    """Says why the address cannot be used, and what to do."""


def serve(host: str, port: int, open_browser: bool) -> None:
    """Serve until Ctrl-C."""
    listener = listen(host, port)
    # A queue is normal when a class arrives together; waitress would warn of it per request.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    app, connections = create_app(), connection_limit()
    own, others = addresses(listener)
    with suppress(KeyboardInterrupt):
        # Load the templates now. If a crowd's threads each did so, they could run out of files.
        app.test_client().get(FIRST_DEAL)
        print(f"Card Table is dealing at {own}")
        for address in others:
            print(f"The class can open {address}")
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()
        waitress.serve(
            app,
            sockets=[listener],
            server_name=listener.getsockname()[0],  # From this and a proxy's headers, Share learns
            clear_untrusted_proxy_headers=False,  # who can reach us.
            threads=THREADS,
            connection_limit=connections,
            asyncore_use_poll=True,
            channel_timeout=USUAL_TIMEOUT if connections >= MOST_ON_WINDOWS else SHORT_TIMEOUT,
            cleanup_interval=1,
            max_request_header_size=64 * 1024,
            max_request_body_size=16 * 1024 * 1024,
            outbuf_overflow=4 * 1024 * 1024,  # Above the largest page, so none needs a file.
        )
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
        return MOST_ON_WINDOWS
    import resource

    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + SPARE_FILES
    if files == resource.RLIM_INFINITY or files >= wanted:
        return MOST_CONNECTIONS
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
