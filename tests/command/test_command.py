import errno
import io
import os
import signal
import socket
import subprocess
import sys
import types
from urllib.request import urlopen

import pytest

from app.command import server
from app.command.cli import VERSION, main
from app.common import network
from app.teaching.exercises import console_programs
from tests.helpers import ROOT
from tools.harness.serving import cardtable

COMMAND = [sys.executable, "-m", "app"]


def test_the_tester(capsys):
    assert main(["tester", "--seed", "Monday"]) == 0
    lines = [line for line in capsys.readouterr().out.splitlines() if line]
    assert lines[:4] == ["Cards - Tester", "DECK", "Ace of Clubs", "2 of Clubs"]
    assert lines[53:] == [
        "King of Spades",
        "Shuffled Deck Count: 52",
        "HAND",
        "3 of Diamonds",
        "King of Diamonds",
        "6 of Spades",
        "2 of Spades",
        "Jack of Hearts",
        "Hand points: 35",
        "Hand count: 5",
        "Deck count: 47",
    ]


def test_check_cards(capsys):
    assert main(["check-cards"]) == 0
    output = capsys.readouterr().out
    assert "Card(13, 'h') -> King of Hearts, bjValue() = 10" in output
    assert "Card('c', 7) -> TypeError: rank" in output
    for error in ("TypeError: suit", "ValueError: rank", "ValueError: suit"):
        assert error in output


@pytest.mark.parametrize("attempt", [(1, "s", TypeError), (0, "s", None), (0, "s", TypeError)])
def test_check_cards_fails_when_an_attempt_goes_wrong(monkeypatch, capsys, attempt):
    monkeypatch.setattr(console_programs, "ATTEMPTS", [attempt])
    assert main(["check-cards"]) == 1
    assert "WRONG" in capsys.readouterr().out


@pytest.mark.parametrize("program", ["tester", "check-cards"])
def test_an_ascii_console_and_a_closed_pipe(program):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert subprocess.check_output([*COMMAND, program], cwd=ROOT, env=ascii_only)
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, program], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--version"], 0, f"cardtable {VERSION}"),
        (["--port", "70000"], 2, "from 0 to 65,535"),
        (["tester", "--seed", "\udcff"], 2, "not UTF-8"),
    ],
)
def test_options(capsys, arguments, status, words):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == status
    assert words in "".join(capsys.readouterr())


def test_a_taken_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1]), "--no-browser"]) == 1
    assert "is taken" in capsys.readouterr().err


def test_a_wildcard_does_not_share_its_port_with_a_program_on_loopback(monkeypatch):
    """Windows allows it, and the other program answers. So here too the wildcard is let through."""
    bind = socket.create_server

    def as_on_windows(address, **options):
        return "shared" if address[0] == "0.0.0.0" else bind(address, **options)

    with bind(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(socket, "create_server", as_on_windows)
        with pytest.raises(server.CannotListen, match="is taken"):
            server.listen("0.0.0.0", taken.getsockname()[1])


def test_an_address_that_cannot_be_bound_stops_nothing_and_is_not_offered(monkeypatch):
    def unplugged(address, **options):
        if address[0] == "192.0.2.7":
            raise OSError(errno.EADDRNOTAVAIL, "not available")
        return io.StringIO(address[0])

    adapter = types.SimpleNamespace(nice_name="en0", ips=[types.SimpleNamespace(ip="192.0.2.7")])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(socket, "create_server", unplugged)
    assert network.network_addresses() == []
    monkeypatch.setattr(server, "network_addresses", lambda: ["192.0.2.7"])
    assert server.listen("0.0.0.0", 8000).getvalue() == "0.0.0.0"


def test_the_address_for_the_class(monkeypatch):
    ips = ["127.0.0.1", ("::1", 0, 0), "169.254.0.9", "192.0.2.7"]
    adapter = types.SimpleNamespace(
        nice_name="en0", ips=[types.SimpleNamespace(ip=ip) for ip in ips]
    )
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(network, "can_listen_on", lambda ip: True)
    listener = types.SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    assert server.addresses(listener) == (
        "http://127.0.0.1:8000/deal?players=Bob,Sue&n=3",
        ["http://192.0.2.7:8000/deal?players=Bob,Sue&n=3"],
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_it_serves_logs_no_names_and_stops_on_ctrl_c():
    with cardtable() as running:
        with urlopen(f"{running.url}/deal?players=Maximilianus") as response:
            assert b"Maximilianus" in response.read()
        running.process.send_signal(signal.SIGINT)
        assert running.process.wait(10) == 0
        assert running.log().splitlines()[1:] == ["Press Ctrl-C to stop.", "Stopped."]
