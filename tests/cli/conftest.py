import subprocess
import sys

import pytest

from tests.servers import PATIENCE


@pytest.fixture
def run(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*args, stdin=""):
        command = [sys.executable, "-m", "chalker", *map(str, args)]
        return subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=PATIENCE,
        )

    return run
