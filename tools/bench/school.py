"""Run the files in deploy/ for real: gunicorn behind nginx, at the root and under a prefix."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

from app.teaching.frozen import frozen_contents
from app.teaching.sandbox.host import Sandbox
from tools.bench.report import report
from tools.bench.running import CLASS, a_class_runs
from tools.harness.serving import ROOT, free_port, listening

NAME = "Maximilianus"
NGINX = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log access.log; client_body_temp_path body; proxy_temp_path proxy;
fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other; {server} }}"""


def lesson(site: str, prefix: str) -> bool:
    """Post a huge class, follow the redirect, fetch the styles and make every move."""
    form = urlencode({"players": "\n".join([NAME, *["小" * 60] * 72]), "n": 0, "seed": "a"})
    with urlopen(f"{site}{prefix}/", form.encode(), timeout=20) as response:
        link, page = response.url, response.read().decode()
    for asset in re.findall(r'"(/[^"]*static/[^"]+)"', page):
        urlopen(site + asset, timeout=20).close()
    with urlopen(link + "&move=sort.rank" * 999 + "&move=draw.0", timeout=20) as response:
        return f"{NAME} draws" in response.read().decode()


def status(address: str, form: bytes | None = None) -> tuple[int, bool]:
    """Return the status of an answer, and whether its page is one of ours."""
    try:
        response = urlopen(address, form, timeout=20)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, b"Card Table" in response.read()


def refusals(site: str) -> bool:
    forms = {status(f"{site}/", b"players=" + b"x" * 4_000_000) for _ in range(20)}
    return forms == {(400, True)} and status(f"{site}/deal?seed={'x' * 70_000}") == (414, False)


def says_why(gunicorn: list[str]) -> bool:
    """Tell whether a second gunicorn says that its port is taken."""
    second = subprocess.run(gunicorn, cwd=ROOT, capture_output=True, text=True, timeout=60)
    return second.returncode != 0 and "in use" in second.stderr


def try_recipe(prefix: str, folder: Path) -> bool:
    front, back = free_port(), free_port()
    server = (ROOT / "deploy/nginx.conf").read_text()
    server = server.replace(":8000", f":{back}").replace("listen 80", f"listen 127.0.0.1:{front}")
    config = folder / "nginx.conf"
    config.write_text(NGINX.format(server=server.replace("location /", f"location {prefix}/")))
    gunicorn = [sys.executable, "-m", "gunicorn", "--config", "deploy/gunicorn_settings.py"]
    gunicorn += ["--bind", f"127.0.0.1:{back}", "--env", f"SCRIPT_NAME={prefix}", "wsgi:app"]
    site = f"http://127.0.0.1:{front}"
    with listening(["nginx", "-p", str(folder), "-c", str(config)], front, folder / "n.log"):
        with listening(gunicorn, back, folder / "g.log"):
            worked = lesson(site, prefix) and refusals(site + prefix) and says_why(gunicorn)
            worked = worked and a_class_runs(site + prefix)[0] == CLASS
        with suppress(HTTPError):  # With gunicorn gone, nginx has an error that it could log.
            urlopen(f"{site}{prefix}/deal?players={NAME}", timeout=20)
    return worked and not any(NAME in log.read_text() for log in folder.glob("*.log"))


def run() -> None:
    if not shutil.which("nginx"):
        print("skip nginx is not installed")
        return
    Sandbox(frozen_contents()).set_up(print)
    for prefix in ("", "/cards"):
        with TemporaryDirectory() as folder:
            holds = try_recipe(prefix, Path(folder))
        report(
            f"nginx and gunicorn at {prefix}/", "a lesson, refusals, runs, no name logged", holds
        )
