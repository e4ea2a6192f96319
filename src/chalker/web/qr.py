"""QR codes."""

from functools import lru_cache
from typing import TypedDict

import segno


class Link(TypedDict):
    """An address, and its QR code as a data: address."""

    url: str
    qr: str


class Invitation(Link):
    """A key, and a link that hands it on."""

    key: str


@lru_cache(maxsize=256)  # each takes as long as a dozen plays
def qr_image(text: str) -> str:
    """A data: address for an img. Black on white whatever the theme, as cameras need."""
    return str(segno.make_qr(text, error="m").svg_data_uri(border=3, light="#fff", omitsize=True))


def link(url: str) -> Link:
    return {"url": url, "qr": qr_image(url)}


def invitation(page: str, key: str, more: str = "") -> Invitation:
    """After the #, a key is never sent to a server, so it reaches no log and no Referer."""
    return {"key": key, **link(f"{page}#key={key}{more}")}
