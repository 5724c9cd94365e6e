"""Bad Wi-Fi: a transfer that stands still half way, and then goes on."""

import socket
import time
from http.client import HTTPResponse

LARGE_PAGE = f"/deal?seed=a&decks=20&n=5&players={'Maximilianus,' * 200}"


def exchange(port: int, request: str, before_end: float, before_reading: float) -> HTTPResponse:
    with socket.socket() as link:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)  # So the page must wait for us.
        link.settimeout(30)
        link.connect(("127.0.0.1", port))
        link.sendall(request[:-6].encode())
        time.sleep(before_end)
        link.sendall(request[-6:].encode())
        time.sleep(before_reading)
        response = HTTPResponse(link)
        response.begin()
        return response


def a_move_arrives(port: int, seconds: float) -> bool:
    request = "GET /deal?seed=a&move=draw.0 HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with exchange(port, request, seconds, 0) as response:
        return b"Bob draws" in response.read()


def a_form_arrives(port: int, seconds: float) -> bool:
    request = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 18\r\n\r\nplayers=Ann,Bob,Cy"
    with exchange(port, request, seconds, 0) as response:
        return "players=Ann,Bob,Cy" in response.headers.get("Location", "")


def a_page_leaves(port: int, seconds: float) -> bool:
    request = f"GET {LARGE_PAGE} HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with exchange(port, request, 0, seconds) as response:
        return response.read().count(b'<section class="seat') == 200


STALLS = {"a move": a_move_arrives, "a form": a_form_arrives, "a large page": a_page_leaves}
