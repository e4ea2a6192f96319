"""Limits far above a club's use, so that a wrong file is refused quickly. See docs/importing.md."""

from ...referee.errors import ChalkerError

FILE_BYTES = 10_000_000


def too_large() -> ChalkerError:
    return ChalkerError(f"the file is over {FILE_BYTES // 10**6} MB; split it")
