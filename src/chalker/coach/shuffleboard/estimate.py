"""A shuffleboard player's skill from their frames, leaning on their level while those are few."""

from collections.abc import Sequence

from ...referee.options import house_options
from ...referee.rules import ShuffleboardRules
from ..skill import FrameSkill, Record
from .frame_model import level_skill

FRAME = "frame "
_OWN_FRAMES = 30  # frames before they count as much as the level does


def frame_prefix(rules: ShuffleboardRules, hammer: bool) -> str:
    """Frames go by rule set, and by those house options that change what a frame is worth."""
    house = [f"{k}={v}" for k, v in house_options(rules).items() if k not in ("target", "win-by")]
    return f"{FRAME}{','.join([rules.name, *house])} {'hammer' if hammer else 'first'} "


def frame_skill(rules: ShuffleboardRules, record: Record) -> FrameSkill:
    def shrunk(usual: Sequence[float], hammer: bool) -> tuple[float, ...]:
        prefix = frame_prefix(rules, hammer)
        seen = {int(name[len(prefix) :]): n for name, n in record.counts if name.startswith(prefix)}
        expected = dict(enumerate(usual))
        total = _OWN_FRAMES + sum(seen.values())
        return tuple(
            (_OWN_FRAMES * expected.get(points, 0) + seen.get(points, 0)) / total
            for points in range(max(*expected, *seen, 0) + 1)
        )

    usual = level_skill(rules, record.level)
    return FrameSkill(shrunk(usual.hammer, True), shrunk(usual.first, False))
