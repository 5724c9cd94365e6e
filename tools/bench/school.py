"""Run the files in deploy/ for real: gunicorn behind nginx, at the root and under a prefix."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

from tools.bench.report import report
from tools.harness.serving import ROOT

NAME = "Maximilianus"
NGINX = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log access.log; client_body_temp_path body; proxy_temp_path proxy;
fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other; {server} }}"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(command: list[str], port: int, log: Path, prefix: str) -> Iterator[None]:
    environment = os.environ | {"SCRIPT_NAME": prefix}
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=output, stderr=output)
    try:
        for _ in range(100):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        yield
    finally:
        process.terminate()
        process.wait()


def lesson(site: str, prefix: str) -> bool:
    """Post a huge class, follow the redirect, fetch the styles and make every move."""
    form = urlencode({"players": "\n".join([NAME, *["小" * 60] * 72]), "n": 0, "seed": "a"})
    with urlopen(f"{site}{prefix}/", form.encode(), timeout=20) as response:
        link, page = response.url, response.read().decode()
    for asset in re.findall(r'"(/[^"]*static/[^"]+)"', page):
        urlopen(site + asset, timeout=20).close()
    with urlopen(link + "&move=sort.rank" * 999 + "&move=draw.0", timeout=20) as response:
        return f"{NAME} draws" in response.read().decode()


def try_recipe(prefix: str, folder: Path) -> bool:
    front, back = free_port(), free_port()
    server = (ROOT / "deploy/nginx.conf").read_text()
    server = server.replace(":8000", f":{back}").replace("listen 80", f"listen 127.0.0.1:{front}")
    config = folder / "nginx.conf"
    config.write_text(NGINX.format(server=server.replace("location /", f"location {prefix}/")))
    gunicorn = [sys.executable, "-m", "gunicorn", "--config", "deploy/gunicorn_settings.py"]
    gunicorn += ["--bind", f"127.0.0.1:{back}", "wsgi:app"]
    site = f"http://127.0.0.1:{front}"
    with running(["nginx", "-p", str(folder), "-c", str(config)], front, folder / "n.log", prefix):
        with running(gunicorn, back, folder / "g.log", prefix):
            worked = lesson(site, prefix)
        with suppress(HTTPError):  # With gunicorn gone, nginx has an error that it could log.
            urlopen(f"{site}{prefix}/deal?players={NAME}", timeout=20)
    return worked and not any(NAME in log.read_text() for log in folder.glob("*.log"))


def run() -> None:
    if not shutil.which("nginx"):
        print("skip nginx is not installed")
        return
    for prefix in ("", "/cards"):
        with TemporaryDirectory() as folder:
            holds = try_recipe(prefix, Path(folder))
        report(f"nginx and gunicorn at {prefix}/", "a lesson played, no name logged", holds)
