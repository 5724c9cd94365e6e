"""Start an installed `cardtable` in an empty folder, and fetch a deal with all that it links."""

import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import urlopen

command = [sys.argv[1], "--no-browser", "--port", "0"]
with (
    TemporaryDirectory() as folder,
    subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
):
    try:
        assert server.stdout
        address = server.stdout.readline().split()[-1]
        page = urlopen(address, timeout=20).read().decode()
        assert page.count("data-card=") == 6
        assets = re.findall(r'"(/static/[^"]+)"', page)
        bodies = [urlopen(urljoin(address, asset), timeout=20).read() for asset in assets]
        assert any(b".seat" in body for body in bodies)
        assert b"data-card=" in urlopen(urljoin(address, "/watch?program=war"), timeout=20).read()
    finally:
        server.terminate()
print(f"The installed command serves a deal and its {len(assets)} assets.")
