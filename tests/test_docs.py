"""The examples in the README and the docs are run.

`pycon` blocks are doctests, `chalk` blocks are sheets that must read, and in `console` blocks each
`$` line is run and must print what follows it. `...` stands for any text.
"""

import doctest
import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

import chalker
from chalker.cli import chalker as cli
from chalker.referee.options import OPTION_KEYS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("COLUMNS", "100")


@pages_with("pycon")
def test_python_examples(page):
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, "", 0
    )
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pages_with("chalk")
def test_sheets(page):
    for sheet in blocks(page, "chalk"):
        assert list(chalker.read_games(io.BytesIO(sheet.encode())))


@pages_with("console")
def test_commands(page):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        command = command.replace("./run ", "chalker ")
        done = subprocess.run(
            f"{command} 2>&1", shell=True, input="", capture_output=True, text=True
        )
        assert doctest.OutputChecker().check_output(expected, done.stdout, FLAGS), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'\]\(([^)#:]+)[)#]|src="([^"]+)"', page.read_text())
    assert [link for link in map("".join, links) if not (page.parent / link).exists()] == []


def test_every_command_flag_option_and_public_name_is_documented():
    context = click.Context(cli)
    words = [f"`{name}" for name in (*OPTION_KEYS, *chalker.RULE_SETS, *chalker.__all__)]
    for name in cli.list_commands(context):
        words.append(f"chalker {name}")
        options = cli.get_command(context, name).params
        words += [flag for option in options for flag in option.opts if flag.startswith("--")]
    assert [word for word in words if word not in MANUAL] == []
