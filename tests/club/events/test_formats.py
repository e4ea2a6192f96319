import re
from pathlib import Path

import chalker
from chalker.club.events.formats import FORMATS

SOURCE = Path(chalker.__file__).parent


def test_only_a_format_knows_what_it_is():
    name = f"[\"']({'|'.join(FORMATS)})[\"']"
    compared = re.compile(rf"([=!]=|\bcase|\bin [(\[]) ?{name}|{name}\]\.includes|{name} [=!]=")
    assert compared.search('if settings.format in ("swiss", "switch"):')
    files = (file for kind in ("py", "html", "js") for file in SOURCE.rglob(f"*.{kind}"))
    found = {file.name for file in files if compared.search(file.read_text())}
    assert found == set()
