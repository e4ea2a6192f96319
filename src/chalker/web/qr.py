"""QR codes."""

import segno


def qr_image(text: str) -> str:
    """A data: address for an img. Black on white whatever the theme, as cameras need."""
    return str(segno.make_qr(text, error="m").svg_data_uri(border=3, light="#fff", omitsize=True))


def link(url: str) -> dict[str, str]:
    return {"url": url, "qr": qr_image(url)}
