"""A page's link as the class can open it, and as a QR code."""

import os
import re
from urllib.parse import urlsplit

import segno
from flask import render_template, request
from markupsafe import Markup

from app.cards.markup import ROOT
from app.common.network import means_this_machine, network_addresses

# This makes a code 117 squares wide: at 720 lines, five pixels to a square.
LONGEST_TO_SCAN = 1200
HOST = re.compile(r"[\w.-]+(:\d{1,5})?", re.ASCII)


def share_page(path: str, what: str, without_moves: str | None = None) -> str:
    """Draw the page that shares a path. `without_moves` leads to a shorter link, if any."""
    sites = sites_for_the_class()
    address = (sites[0] if sites else own_site()) + path
    too_long = len(address) > LONGEST_TO_SCAN
    return render_template(
        "pages/share.html",
        path=path,
        address=address,
        sites=sites,
        code=qr_code(address) if sites and not too_long else None,
        what=what,
        is_as_dealt="as_dealt" in request.args,
        without_moves=without_moves if len(address) > LONGEST_TO_SCAN / 2 else None,
        command=None if listens_everywhere() else command_to_open_up(),
    )


def own_site() -> str:
    """Return the site that was asked for. Flask drops a host that is named like room_12."""
    named = request.headers.get("Host", "")
    host = request.host or (named if HOST.fullmatch(named) else "localhost")
    return f"{request.scheme}://{host}"


def is_asked_locally() -> bool:
    return means_this_machine(urlsplit(own_site()).hostname or "localhost")


def is_from_this_computer() -> bool:
    """Behind a proxy every request comes from this computer, but asks for it by a public name."""
    asker = request.remote_addr or ""
    is_by_its_own_address = asker == urlsplit(own_site()).hostname
    return is_by_its_own_address or (means_this_machine(asker) and is_asked_locally())


def listens_everywhere() -> bool:
    return bool(request.environ["SERVER_NAME"] == "0.0.0.0")


def sites_for_the_class() -> list[str]:
    """Where other machines can find this server, the likeliest first."""
    if not is_asked_locally():
        return [own_site()]
    if not listens_everywhere():
        return []
    return [f"http://{ip}:{request.environ['SERVER_PORT']}" for ip in network_addresses()]


def command_to_open_up() -> str:
    """Write the command that lets the class in. It keeps the port, so the open tab carries on."""
    python = "py" if os.name == "nt" else "python3"
    program = f"{python} run.py" if (ROOT / "run.py").exists() else "cardtable"
    port = request.environ["SERVER_PORT"]
    return f"{program} --host 0.0.0.0" + ("" if port == "8000" else f" --port {port}")


def qr_code(address: str) -> Markup:
    # A screen has no stains to correct for, and fewer squares are larger ones.
    code = segno.make_qr(address, error="L")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
