"""Which of this machine's addresses a class can reach."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

# What Linux and macOS call a tunnel, a container's bridge or a virtual machine's link, and words
# from Windows' descriptions of them.
VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|virtual|vpn|tunnel|wireguard|wintun|tailscale|zerotier|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
# The usual ranges of Docker, VirtualBox and Tailscale. A school may use them too, so they are
# only a second thought.
VIRTUAL_RANGES = [IPv4Network(r) for r in ("172.17.0.0/16", "192.168.56.0/24", "100.64.0.0/10")]


def network_addresses() -> list[str]:
    """Return this machine's addresses that another might reach, the likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(VIRTUAL_NAME.search(adapter.nice_name))
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not ip.is_loopback and not ip.is_link_local and can_listen_on(str(ip)):
                doubts = is_virtual, any(ip in network for network in VIRTUAL_RANGES)
                found.append((doubts, str(ip)))
    return [ip for _, ip in sorted(found, key=lambda pair: pair[0])]


def can_listen_on(ip: str) -> bool:
    """Tell whether an address is live. Windows still lists that of an adapter that is unplugged."""
    try:
        socket.create_server((ip, 0)).close()
    except OSError:
        return False
    return True


def means_this_machine(host: str) -> bool:
    """Whether a host's name or address leads every machine to itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
