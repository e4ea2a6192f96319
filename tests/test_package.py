"""The package as it is installed, and what importing it loads."""

import ast
import graphlib
import json
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
UV = Path(sys.executable).with_name("uv")
SHEET = ROOT / "examples/knock-off.chalk"


def call(*command, **how):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_referee_imports_only_the_standard_library_and_what_reads_encodings():
    imported = set()
    for path in (ROOT / "src/chalker/referee").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    assert "dataclasses" in imported
    pure = sys.stdlib_module_names - {"random", "secrets", "time", "datetime"}
    assert imported - pure == {"charset_normalizer"}


def imports():
    """What each module imports of Chalker's, inside functions and for type checks too."""
    paths = {
        ".".join(path.relative_to(ROOT / "src").with_suffix("").parts): path
        for path in (ROOT / "src/chalker").rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in paths}
    graph = {module: set() for module in modules}
    for name, path in paths.items():
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                named = {f"{base}.{alias.name}" for alias in node.names}
                found = (named & modules) | ({base} & modules if named - modules else set())
                graph[name.removesuffix(".__init__")] |= found
    return graph


def test_no_imports_go_round_in_a_circle():
    graph = imports()
    graphlib.TopologicalSorter(graph).prepare()
    graph["chalker.referee.sides"].add("chalker.web.app")
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(graph).prepare()


def test_score_loads_no_heavy_library():
    program = f"""
import sys
before = set(sys.modules)
from chalker.cli import chalker
chalker(["score", {str(SHEET)!r}], standalone_mode=False)
print(*{{name.split(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
"""
    loaded = call(sys.executable, "-c", program).splitlines()[-1]
    assert set(loaded.split()) == {"chalker", "click"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_and_scores_outside_the_checkout(source, tmp_path):
    if source == "wheel":
        call(UV, "build", "--wheel", "--out-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    venv = tmp_path / "venv"
    call(UV, "venv", "--python", sys.executable, venv)
    pins = ROOT / "requirements/run.txt"
    call(UV, "pip", "install", "--python", venv, "--constraint", pins, package)
    state = json.loads(call(venv / "bin/chalker", "score", SHEET, "--json", cwd=tmp_path))
    assert state["score"] == [15, 8]
