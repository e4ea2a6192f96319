"""The formats. Each is one module, and this is the only list of them."""

from ..settings import Settings
from .double import Double
from .format import Format
from .pools import Pools
from .round_robin import RoundRobin
from .single import Single
from .swiss import Swiss
from .switch import Switch

FORMATS = {one.name: one for one in (RoundRobin(), Single(), Double(), Swiss(), Pools(), Switch())}
PLAYOFFS = {name: one for format in FORMATS.values() for name, one in format.playoffs.items()}


def format_of(settings: Settings) -> Format:
    return FORMATS[settings.format.name]
