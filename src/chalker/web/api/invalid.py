"""A request of the wrong shape, in a program's terms and in a form's."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...referee.errors import SetupError, quoted

_FIELD = re.compile(r"(?!(?:str|int|float|bool)$)[a-z_]+")  # a union adds its types to the path
_LABELS = {
    "q": "The search",
    "start": "A start score",
    "starts": "The start",
    "players": "A name",
    "options": "A house rule",
    "best": "Best nights that count",
    "to_come": "Throws to come",
}
_FAULTS = {
    "missing": "is needed",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_type": "must be a number",
    "finite_number": "must be a number",
    "greater_than": "must be more than {gt:,}",
    "greater_than_equal": "must be {ge:,} or more",
    "less_than": "must be less than {lt:,}",
    "less_than_equal": "must be {le:,} or less",
    "string_too_short": "is needed",
    "string_too_long": "is too long; use {max_length:,} characters at most",
    "too_short": "needs {min_length:,} or more",
    "too_long": "can have {max_length:,} at most",
}


def invalid(errors: Sequence[Mapping[str, Any]]) -> SetupError:
    """The first of pydantic's errors. Its place starts with `body`, `query` or `path`."""
    first = errors[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return SetupError("send a JSON object, with the header Content-Type: application/json")
    place, said = ".".join(map(str, first["loc"][1:3])), first["msg"]
    message = f"{quoted(place)}: {said[0].lower()}{said[1:]}"
    fields = [part for part in first["loc"][1:] if _FIELD.fullmatch(str(part))]
    if not fields or first["type"] == "extra_forbidden":
        return SetupError(message)
    key = fields[-1]
    label = _LABELS.get(key, key.replace("_", " ").capitalize())
    fault = _FAULTS.get(first["type"], "cannot be that").format_map(first.get("ctx", {}))
    return SetupError(message, key=key, plain=f"{label} {fault}")
