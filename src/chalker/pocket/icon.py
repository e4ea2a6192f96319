"""The app's icon as a PNG, since a phone's home screen takes no SVG. It follows icon.svg."""

import math
import struct
import zlib

Colour = tuple[int, int, int]

_GREEN, _CHALK, _YELLOW = (0x1F, 0x5C, 0x45), (0xF6, 0xF1, 0xE4), (0xFF, 0xD2, 0x57)
_STROKES = (
    ((8.5, 8.5, 8, 23.5), _CHALK),
    ((13.5, 8, 13.5, 23.5), _CHALK),
    ((18.5, 8.5, 18.5, 23.5), _CHALK),
    ((23.5, 8, 24, 23.5), _CHALK),
    ((4.5, 20.5, 27.5, 11.5), _YELLOW),
)
_MARGIN, _HALF_WIDTH = 4, 1.2  # the margin is for phones that crop an icon to a circle


def icon_png(size: int) -> bytes:
    scale = size / (32 + 2 * _MARGIN)
    rows = [[_GREEN] * size for _ in range(size)]
    for ends, colour in _STROKES:
        x1, y1, x2, y2 = ((end + _MARGIN) * scale for end in ends)
        reach, dx, dy = _HALF_WIDTH * scale, x2 - x1, y2 - y1
        for y in range(int(min(y1, y2) - reach) - 1, int(max(y1, y2) + reach) + 2):
            for x in range(int(min(x1, x2) - reach) - 1, int(max(x1, x2) + reach) + 2):
                along = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)))
                cover = reach + 0.5 - math.hypot(x - x1 - along * dx, y - y1 - along * dy)
                if cover > 0:
                    rows[y][x] = _mixed(rows[y][x], colour, min(cover, 1))
    pixels = b"".join(b"\0" + bytes(part for pixel in row for part in pixel) for row in rows)
    head = struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)
    chunks = ((b"IHDR", head), (b"IDAT", zlib.compress(pixels)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, data) for kind, data in chunks)


def _mixed(under: Colour, over: Colour, cover: float) -> Colour:
    red, green, blue = (round(a + (b - a) * cover) for a, b in zip(under, over, strict=True))
    return red, green, blue


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
