"""`chalker pocket`"""

from pathlib import Path

import click

from .terminal import plain, say


@click.command()
@click.argument("folder", metavar="FOLDER", type=click.Path(path_type=Path))
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    help="A folder with Pyodide in it, or its npm package. Default: fetched with npm, once.",
)
def pocket(folder: Path, runtime: Path | None) -> None:
    """Write the phone app that needs no server, as a static site."""
    from ..pocket.pyodide import pyodide_files
    from ..pocket.site import check_folder, site_files, write_site

    check_folder(folder)
    files = site_files(pyodide_files(runtime))
    write_site(folder, files)
    size = sum(map(len, files.values())) / 1e6
    say(
        plain(f"Wrote the pocket app to {folder} ({size:.0f} MB)."),
        "Put that folder on any HTTPS host.",
    )
