"""Getting Pyodide, the Python that runs in a browser. It is never part of Chalker itself."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from ..host.files import data_folder, write_safely
from ..referee.errors import SetupError

VERSION = "314.0.8"
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

_PACKAGE = f"pyodide-{VERSION}.tgz"
_HOW = (
    f"on a machine with npm and the internet, run 'npm pack pyodide@{VERSION}', "
    f"and then give --runtime {_PACKAGE}"
)


def pyodide_files(named: Path | None) -> dict[str, bytes]:
    """From a folder or package that the user names, or else from npm, once."""
    if named and named.is_dir():
        return _from_folder(named)
    if named:
        if not named.is_file():
            raise SetupError(f"there is no Pyodide at {named}; {_HOW}")
        return _unpacked(named.read_bytes(), str(named))
    kept = data_folder() / _PACKAGE
    with suppress(OSError, SetupError):  # a damaged copy is fetched again
        return _unpacked(kept.read_bytes(), str(kept))
    package = _from_npm()
    files = _unpacked(package, "what npm gave")
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_safely(kept, package)
    return files


def _from_folder(folder: Path) -> dict[str, bytes]:
    if (folder / "package").is_dir():  # as the package unpacks
        folder /= "package"
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise SetupError(f"{folder} has no {missing[0]}, so it is not Pyodide {VERSION}; {_HOW}")
    return {name: (folder / name).read_bytes() for name in FILES}


def _from_npm() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise SetupError(f"the pocket app needs Pyodide, and there is no npm to fetch it; {_HOW}")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=1"]
        try:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=300)
            return Path(folder, _PACKAGE).read_bytes()
        except (subprocess.SubprocessError, OSError):
            raise SetupError(f"npm could not fetch Pyodide; {_HOW}") from None


def _unpacked(package: bytes, source: str) -> dict[str, bytes]:
    if base64.b64encode(hashlib.sha512(package).digest()).decode() != _SHA512:
        raise SetupError(f"{source} is not Pyodide {VERSION}, as its hash is wrong; {_HOW}")
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in FILES}
        return {name: member.read() for name, member in members.items() if member}
