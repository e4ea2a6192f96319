"""The one rule for whether two names are the same. `lib/names.js` is the browser's copy.

Players' keys are stored, so a change to the rule needs a migration.
"""

import re
import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("`\u00b4\u02b9\u02bb\u02bc\u02bd\u2018\u2019\u201a\u201b\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
# Controls, soft hyphens, joiners, marks of direction, fillers, and an emoji's choice of style.
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f"
    "\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0]"
)


def name_key(name: str) -> str:
    """A name as it is compared. Accents matter, and the way that it was typed does not.

    >>> name_key(" Di  O\\u2019Hara") == name_key("DI O'HARA")
    True
    >>> name_key("Zoe") == name_key("Zoë")
    False
    """
    if name.isascii() and name.isprintable():
        return " ".join(name.lower().replace("`", "'").split())
    # Marks are straightened on both sides of NFKD, which splits some and makes others.
    wide = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name).translate(_PLAIN))
    # Turkish pairs I with a dotless i, and i with a dotted I.
    small = wide.casefold().translate(_PLAIN).replace("\u0131", "i").replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", " ".join(small.split()))
