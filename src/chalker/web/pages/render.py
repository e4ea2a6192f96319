"""Filling in a template. A name that it was not given is an error."""

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from ...referee.words.phrases import score_text
from ...services.games import dates
from .assets import STATIC

_templates = Environment(
    loader=PackageLoader("chalker.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


_templates.globals |= {"static": STATIC}
_templates.filters |= {"when": dates.shown, "score": score_text}


def render(name: str, status: int = 200, keep: str = "no-cache", **values: object) -> HTMLResponse:
    return HTMLResponse(
        _templates.get_template(name).render(values), status, {"Cache-Control": keep}
    )
