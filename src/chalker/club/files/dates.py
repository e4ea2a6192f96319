"""Dates in any spelling, with no guess at which number is the month."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache

ANY_YEAR = 2000  # a leap year, so that every day of the calendar is in it

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_ABROAD = (
    "januar janvier enero gennaio januari janeiro",
    "februar fevrier febrero febbraio februari fevereiro",
    "marz mrz mars marzo maart mrt marco",
    "avril abril aprile",
    "mai mayo maggio mei maio",
    "juni juin junio giugno junho",
    "juli juillet julio luglio julho",
    "aout agosto augustus augusti",
    "septembre septiembre settembre setembro",
    "oktober octobre octubre ottobre outubro",
    "novembre noviembre novembro",
    "dezember decembre diciembre dicembre dezembro",
)
_PART = re.compile(r"[0-9]+|[a-z]+")
_TIME = re.compile(r"(?:t|,? (?:at )?)\d{1,2}:\d\d.*")
_NOISE = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|de)\b"
)
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_DAY_ZERO = date(1899, 12, 30)  # a spreadsheet counts days from here


def month_number(word: str) -> int | None:
    fits = (n for n, month in enumerate(_MONTHS, 1) if month.lower().startswith(word.lower()))
    return next(fits, None) if len(word) >= 3 else None


def _month_abroad(word: str) -> int | None:
    fits = {n for n, names in enumerate(_ABROAD, 1) if f" {word}" in f" {names}"}
    # "Set 1" is a heading, and no day in September.
    return fits.pop() if len(fits) == 1 and len(word) >= 3 and word != "set" else None


def spelt(day: date, year: bool = True) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]}" + f" {day.year}" * year


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[date | None, date | None]:
    """The date if the day comes first, and if the month does. For most spellings they agree."""
    text = _bare(text)
    if serial := _SERIAL.fullmatch(text):
        day = _DAY_ZERO + timedelta(int(serial[1]))
        return day, day
    parts = _PART.findall(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    if len(parts) != 3:
        return None, None
    a, b, c = parts
    if len(a) == 4 and a.isdigit():
        return _date(a, b, c), _date(a, b, c)
    if a.isdigit() and b.isdigit():
        return _date(c, b, a), _date(c, a, b)
    named = _date(c, b, a) or _date(c, a, b)
    return named, named


def _date(year: str, month: str, day: str) -> date | None:
    try:
        full = int(year) + ((2000 if int(year) < 70 else 1900) if len(year) == 2 else 0)
        found = date(full, month_number(month) or _month_abroad(month) or int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if 1900 < full < 2200 else None


@lru_cache(maxsize=4096)
def yearless(text: str) -> tuple[date | None, date | None]:
    """The readings of a day and a month, like `14 Oct` or `16-08`, as dates in ANY_YEAR."""
    parts = _PART.findall(_bare(text))
    return readings(f"{'/'.join(parts)}/{ANY_YEAR}") if len(parts) == 2 else (None, None)


def _bare(text: str) -> str:
    """Without accents, the weekday or the time."""
    letters = unicodedata.normalize("NFKD", text[:80]).lower()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _NOISE.sub(" ", _TIME.sub("", plain))
