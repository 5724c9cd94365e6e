"""Drive Debian's Firefox and WebKit, which Playwright cannot: it needs builds of its own.

Both speak WebDriver. WebKit's driver takes it over HTTP, and Firefox itself over a socket.
"""

import json
import os
import shutil
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import Request, urlopen

from tools.harness.serving import free_port, listening

KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue007",
    "Escape": "\ue00c",
    "End": "\ue010",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
}
# Firefox's name for each command, and its path in the standard.
PATHS = {
    "Navigate": "url",
    "Back": "back",
    "Forward": "forward",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}
# An animation stays listed until its last frame is painted, which in WebKit can be seconds late.
READY = """document.readyState === 'complete' && !document.body.hasAttribute('aria-busy')
    && !document.getAnimations().length"""


class Tab:
    def __init__(self, version: str, send: Callable[[str, dict[str, Any]], Any]) -> None:
        self.version, self.send = version, send

    def value(self, script: str) -> Any:
        return self.send("ExecuteScript", {"script": f"return {script}", "args": []})

    def do(self, command: str, **details: Any) -> None:
        """Send a command, pause for longer than a double click, and wait for the page to rest."""
        self.send(command, details)
        for _ in range(20):
            time.sleep(1)
            if self.value(READY):
                return
        raise TimeoutError(command)

    def press(self, *keys: str) -> None:
        turns = ("keyDown", "keyUp")
        steps = [{"type": turn, "value": KEYS.get(key, key)} for key in keys for turn in turns]
        self.do("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def click(self, selector: str) -> None:
        element = f"document.querySelector({json.dumps(selector)})"
        self.value(f"{element}.scrollIntoView({{block: 'nearest'}})")
        box = self.value(f"{element}.getBoundingClientRect().toJSON()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": turn, "button": 0} for turn in ("pointerDown", "pointerUp")]
        self.do("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


def find_firefox() -> str | None:
    return shutil.which(os.environ.get("FIREFOX", "firefox-esr"))


def find_webkit() -> str | None:
    return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")


@contextmanager
def firefox() -> Iterator[Tab]:
    port = free_port()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = [str(find_firefox()), "--headless", "--marionette", "--profile", profile]
        with listening(command, port), socket.create_connection(("127.0.0.1", port), 60) as link:
            stream = link.makefile("rb")

            def receive() -> Any:
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def send(command: str, details: dict[str, Any]) -> Any:
                message = json.dumps([0, 1, f"WebDriver:{command}", details])
                link.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                if error:
                    raise RuntimeError(error["message"])
                return result.get("value", result)

            receive()  # Its greeting.
            yield Tab(send("NewSession", {})["capabilities"]["browserVersion"], send)


@contextmanager
def webkit() -> Iterator[Tab]:
    port = free_port()

    def call(path: str, details: dict[str, Any], method: str = "POST") -> Any:
        request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(details).encode())
        request.method = method
        with urlopen(request, timeout=60) as response:
            return json.load(response)["value"]

    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24"]
    with listening([*screen, str(find_webkit()), f"--port={port}"], port):
        started = call("session", {"capabilities": {}})
        session = f"session/{started['sessionId']}"
        try:
            yield Tab(
                started["capabilities"]["browserVersion"],
                lambda command, details: call(f"{session}/{PATHS[command]}", details),
            )
        finally:
            with suppress(OSError):
                call(session, {}, "DELETE")
