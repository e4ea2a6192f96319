"""Links with their QR codes."""

from typing import TypedDict

from ..host.qr import qr_image


class Link(TypedDict):
    """An address, and its QR code as a data: address."""

    url: str
    qr: str


class Invitation(Link):
    """A key, and a link that hands it on."""

    key: str


def link(url: str) -> Link:
    return {"url": url, "qr": qr_image(url)}


def invitation(page: str, key: str, more: str = "") -> Invitation:
    """After the #, a key is never sent to a server, so it reaches no log and no Referer."""
    return {"key": key, **link(f"{page}#key={key}{more}")}
