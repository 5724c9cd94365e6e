from types import SimpleNamespace

import pytest

from app.common import network
from tests.helpers import parse, text

EVERYWHERE = {"SERVER_NAME": "0.0.0.0", "SERVER_PORT": "8000"}


@pytest.fixture
def adapters(monkeypatch):
    def have(ips):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in ips]
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(network, "can_listen_on", lambda ip: ip != "192.0.2.66")

    return have


def share(client, base_url, query="seed=a", **options):
    page = parse(client.get(f"/deal/share?{query}", base_url=base_url, **options))
    return text(page.h1), text(page.select_one("#share-link")), bool(page.select(".qr svg"))


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        (("docker0", "172.17.0.1"), ("wlp3s0", "172.17.4.9")),
        (("br-1a2b", "192.168.49.1"), ("enp0s31f6", "10.4.0.9")),
        (("utun4", "10.8.0.2"), ("en0", "192.168.1.9")),
        (("Hyper-V Virtual Ethernet Adapter", "172.28.0.1"), ("Intel(R) Wi-Fi 6", "10.0.0.9")),
        (("TAP-Windows Adapter V9", "10.8.0.2"), ("Realtek PCIe GbE", "192.0.2.9")),
        (("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "192.168.1.9")),
    ],
)
def test_the_class_gets_the_real_network(client, adapters, virtual, real):
    adapters([("lo", "127.0.0.1"), ("en1", "169.254.0.9"), ("en2", ("::1", 0, 0)), virtual, real])
    assert network.network_addresses() == [real[1], virtual[1]]
    _, link, has_code = share(client, "http://127.0.0.1:8000", environ_overrides=EVERYWHERE)
    assert (link, has_code) == (f"http://{real[1]}:8000/deal?seed=a", True)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::1]", "cards.localhost"])
def test_a_link_that_only_this_machine_can_open_says_so(client, host):
    page = parse(
        client.get(
            "/deal/share?seed=a", base_url="http://127.0.0.1:8000", headers={"Host": f"{host}:8000"}
        )
    )
    assert text(page.h1) == "Only this computer can open this table"
    assert text(page.select_one(".command")).endswith("run.py --host 0.0.0.0")
    assert not page.select(".qr")


def test_an_unplugged_adapter_is_never_the_address(client, adapters):
    adapters([("Ethernet", "192.0.2.66"), ("Wi-Fi", "192.0.2.9")])
    _, link, _ = share(client, "http://127.0.0.1:8000", environ_overrides=EVERYWHERE)
    assert link == "http://192.0.2.9:8000/deal?seed=a"


def test_a_host_may_have_an_underscore(client):
    _, link, has_code = share(client, "http://example.org", headers={"Host": "room_12:8000"})
    assert (link, has_code) == ("http://room_12:8000/deal?seed=a", True)


def test_other_sites_cannot_read_where_this_machine_is(client):
    assert "Access-Control-Allow-Origin" not in client.get("/deal/share").headers


def test_with_no_network_it_says_to_join_one(client, adapters):
    adapters([("lo", "127.0.0.1")])
    assert "not on a network" in parse(client.get("/deal/share", environ_overrides=EVERYWHERE)).text


def test_behind_a_proxy_the_class_gets_the_public_address(client):
    public = ("Scan to open this table", "https://example.org/cards/deal?seed=a", True)
    assert share(client, "https://example.org/cards") == public
    headers = {"X-Forwarded-Host": "example.org", "X-Forwarded-Proto": "https"}
    assert share(client, "http://127.0.0.1:8000/cards", headers=headers) == public


def test_a_link_too_long_to_scan_says_so(client):
    title, link, has_code = share(client, "http://example.org", "seed=a" + "&move=show" * 1000)
    assert (title, link.count("move="), has_code) == ("This link is too long to scan", 1000, False)


def test_the_class_does_not_get_the_moves_to_come(client):
    _, link, _ = share(client, "http://example.org", "seed=a&move=draw.0&move=show&at=1")
    assert link == "http://example.org/deal?seed=a&move=draw.0"
