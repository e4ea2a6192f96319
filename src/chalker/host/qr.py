"""QR codes, for the server and the pocket app."""

from functools import lru_cache

import segno

_MOST_BYTES = 2_331  # at medium error correction


@lru_cache(maxsize=256)  # each takes as long as a dozen plays
def qr_image(text: str) -> str:
    """A data: address for an img. Black on white whatever the theme, as cameras need."""
    return str(segno.make_qr(text, error="m").svg_data_uri(border=3, light="#fff", omitsize=True))


def qr_if_it_fits(text: str) -> str:
    """Empty for a text that is too long for a code."""
    return qr_image(text) if len(text.encode()) <= _MOST_BYTES else ""
