"""What the pocket app can ask its referee, as two views that are read off the functions."""

from collections.abc import Callable
from inspect import signature
from typing import Any, NotRequired, TypedDict

from chalker.referee.scoring.pocket import QUESTIONS, PocketRefusal

_view: Any = TypedDict
_optional: Any = NotRequired


def _given(question: Callable[..., object]) -> object:
    fields = {
        name: given.annotation if given.default is given.empty else _optional[given.annotation]
        for name, given in signature(question).parameters.items()
    }
    return _view(f"Ask{question.__name__.title().replace('_', '')}", fields)


POCKET_VIEWS = [
    _view("PocketQuestions", {one.__name__: _given(one) for one in QUESTIONS}),
    _view("PocketAnswers", {one.__name__: signature(one).return_annotation for one in QUESTIONS}),
    PocketRefusal,
]
