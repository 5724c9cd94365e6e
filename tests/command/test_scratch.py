"""A temporary folder goes, however its owner ends."""

import subprocess
import sys
import time

from app.common.scratch import scratch_folder
from tests.helpers import ROOT

OWNER = """
import pathlib, sys
from app.common.scratch import scratch_folder
with scratch_folder(parent=pathlib.Path(sys.argv[1])) as folder:
    (folder / "cards.py").write_text("class Card: ...")
    print("ready", flush=True)
    input()
"""


def test_it_goes_after_use(tmp_path):
    with scratch_folder(parent=tmp_path) as folder:
        (folder / "cards.py").write_text("class Card: ...")
    assert not list(tmp_path.iterdir())


def test_it_stays_while_its_owner_lives_and_goes_when_that_is_killed(tmp_path):
    command = [sys.executable, "-c", OWNER, str(tmp_path)]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as owner:
        assert owner.stdout.readline().strip() == b"ready"
        time.sleep(0.3)
        assert list(tmp_path.glob("*/cards.py"))
        owner.kill()
    deadline = time.monotonic() + 30
    while list(tmp_path.iterdir()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
