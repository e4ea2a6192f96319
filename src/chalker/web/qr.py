"""QR codes."""

from typing import TypedDict

import segno


class Link(TypedDict):
    """An address, and its QR code as a data: address."""

    url: str
    qr: str


def qr_image(text: str) -> str:
    """A data: address for an img. Black on white whatever the theme, as cameras need."""
    return str(segno.make_qr(text, error="m").svg_data_uri(border=3, light="#fff", omitsize=True))


def link(url: str) -> Link:
    return {"url": url, "qr": qr_image(url)}
