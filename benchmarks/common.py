"""What several benchmarks share."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch


def report(name: str, figures: object) -> None:
    print(f"{name:32}{figures}", flush=True)


@contextmanager
def empty_cache() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, CHALKER_CACHE=folder):
        yield
