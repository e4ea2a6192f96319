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
from tests.released.names import page_addresses, python_names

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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text()):
        text = (page.parent / (file or page.name)).read_text().lower()
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_every_page_of_the_manual_is_in_the_readme():
    assert [
        page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()
    ] == []


def undocumented(words, text=MANUAL):
    """Those that stand in no code span or block."""
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))
    assert words
    return [word for word in words if not re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", code)]


def test_what_is_only_mentioned_in_passing_is_undocumented():
    assert undocumented(["--seed", "--set", "end"], "`--seeding`, `--set X` at the end") == [
        "--seed",
        "end",
    ]


@pytest.mark.parametrize("name", cli.list_commands(click.Context(cli)))
def test_every_command_is_documented_with_its_flags(name):
    assert undocumented([f"chalker {name}"], (ROOT / "docs/commands.md").read_text()) == []
    pages = "\n".join(text for page in PAGES if f"chalker {name}" in (text := page.read_text()))
    options = cli.get_command(click.Context(cli), name).params
    flags = [flag for option in options for flag in option.opts if flag.startswith("--")]
    assert undocumented([name, *flags], pages) == []


@pytest.mark.parametrize("name", cli.list_commands(click.Context(cli)))
def test_help_explains_every_flag_and_names_arguments_as_the_manual_does(name):
    command = cli.get_command(click.Context(cli), name)
    context = click.Context(command)
    assert [o.name for o in command.params if isinstance(o, click.Option) and not o.help] == []
    assert not re.search(r"INTEGER|\[a\|b", command.get_help(context))
    usage = " ".join(["chalker", name, *command.collect_usage_pieces(context)[1:]])
    assert f"`{usage}`" in (ROOT / "docs/commands.md").read_text()


def test_every_rule_set_and_house_option_is_documented():
    rules = (ROOT / "docs/rules.md").read_text()
    assert undocumented([*OPTION_KEYS, *chalker.RULE_SETS], rules) == []


def test_every_public_python_name_is_documented():
    names = {line.split()[1] for line in python_names() if line.startswith("python")}
    words = {re.split(r"[.(]", name.rstrip(")"))[-1] for name in names if "Reason." not in name}
    library = (ROOT / "docs/library.md").read_text()
    assert undocumented(sorted(words - {"self"} | set(chalker.Reason)), library) == []


def test_every_environment_variable_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    assert undocumented(sorted(set(re.findall(r"CHALKER_[A-Z_]+", source)))) == []


def test_every_page_is_documented():
    pages = page_addresses()
    listed = (ROOT / "docs/pages.md").read_text()
    assert len(pages) > 20
    assert [page for page in pages if f"`{page}`" not in listed] == []


def test_the_map_has_every_package_and_names_no_file_that_is_gone():
    text, source = (ROOT / "docs/architecture.md").read_text(), ROOT / "src/chalker"
    packages = [path.parent.relative_to(source) for path in source.glob("*/**/__init__.py")]
    assert len(packages) > 30
    assert [one for one in packages if f"`{one.as_posix()}`" not in text] == []
    roots = (ROOT, source, source / "web/static", source / "web/templates")
    named = re.findall(r"`(\w+/[\w/.]+)`", text)
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []
