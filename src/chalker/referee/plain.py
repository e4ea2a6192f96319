"""Plain data, as it is shown, sent and stored."""

from typing import Any

Json = dict[str, Any]
