"""What the form for an event's settings offers, and starts on."""

from ....club.events.settings import FORMATS, NUMBERS, TEAMS, TIE_BREAKS, Settings
from ....referee.plain import Json
from ....referee.rules import RULE_SETS
from ....services.games import house_rules
from ....store import boards
from ....store.database import Transaction


def settings_choices(tx: Transaction) -> Json:
    """For static/events/settings.js. Whatever has an order is a list, as JSON keys have none."""
    presets: list[tuple[str, str, str, Json]] = [
        (rules.name, rules.title, rules.name, {}) for rules in RULE_SETS.values()
    ]
    saved = [(one.id, one.name, one.rules, one.options) for one in house_rules.every(tx)]
    return {
        "usual": Settings().plain(),
        "formats": list(FORMATS.items()),
        "teams": list(TEAMS.items()),
        "tie_breaks": list(TIE_BREAKS.items()),
        "most": {name: allowed[-1] for name, allowed in NUMBERS.items()},
        "rules": [
            {
                "id": id,
                "title": title,
                "rules": rules,
                "options": options,
                "sport": RULE_SETS[rules].sport,
            }
            for id, title, rules, options in (*presets, *saved)
        ],
        "boards": [
            {"id": one.id, "name": one.name, "sport": one.sport} for one in boards.every(tx)
        ],
    }
