"""Every public function, class and method has an example, and the examples run."""

import doctest
import inspect
from pathlib import Path

import pytest

import chalker

PUBLIC = {name: thing for name in chalker.__all__ if callable(thing := getattr(chalker, name))}
MEMBERS = {
    f"{owner}.{name}": member
    for owner, thing in PUBLIC.items()
    for name, member in vars(thing).items()
    if not name.startswith("_")
}
PUBLIC |= {name: member for name, member in MEMBERS.items() if inspect.isfunction(member)}


@pytest.mark.parametrize("name", PUBLIC)
def test_its_example_runs(name, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    words = PUBLIC[name].__doc__ or ""
    example = doctest.DocTestParser().get_doctest(words, dict(vars(chalker)), name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert tried
    assert not failed


def test_every_property_says_what_it_is():
    properties = {name: member for name, member in MEMBERS.items() if isinstance(member, property)}
    assert "Game.score" in properties
    assert [name for name, member in properties.items() if not inspect.getdoc(member)] == []
