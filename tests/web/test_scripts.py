"""The scripts' types. Neither tsc nor Biome objects to an `any` in a JSDoc comment."""

import re
from pathlib import Path

import pytest

import chalker

STATIC = Path(chalker.__file__).parent / "web/static"
UNCHECKED = re.compile(r"\b(any|Function|Object)\b|^[*?]$")


def jsdoc_types(script):
    for comment in re.findall(r"/\*\*.*?\*/", script, re.DOTALL):
        depth = 0
        for brace in re.finditer(r"[{}]", comment):
            if not depth:
                start = brace.end()
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                yield comment[start : brace.start()]


def unchecked(script):
    silenced = re.findall(r"@ts-(?:ignore|nocheck|expect-error)|noExplicitAny", script)
    return silenced + [one for one in jsdoc_types(script) if UNCHECKED.search(one)]


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ("/** @type {any} */", ["any"]),
        ("/** @param {*} one */", ["*"]),
        ("/**\n * @typedef {{a: {b: 1}, c: any[]}} One\n */", ["{a: {b: 1}, c: any[]}"]),
        ("// biome-ignore lint/suspicious/noExplicitAny: why", ["noExplicitAny"]),
        ("/** Takes any name. @param {{company: string}} one if any */ f({ any });", []),
    ],
)
def test_an_unchecked_type_is_told_from_the_word(script, found):
    assert unchecked(script) == found


def test_no_script_has_an_unchecked_type():
    scripts = [*STATIC.rglob("*.js"), *STATIC.rglob("*.ts")]
    assert STATIC / "lib/api.js" in scripts
    found = {path.relative_to(STATIC): unchecked(path.read_text("utf-8")) for path in scripts}
    assert {path: types for path, types in found.items() if types} == {}
