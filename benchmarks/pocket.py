"""The pocket app in Chromium: its start, and the time from a tap to the stored, painted result."""

import tempfile
import time
from pathlib import Path

from chalker.pocket.site import write_site
from tests.browsers import PHONE, chromium, launch_options
from tests.pockets import Host, pocket_files

from .pad import report_taps


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        host = Host(Path(folder))
        write_site(host.folder, pocket_files())
        # A profile on disk: a throwaway one keeps its storage in memory, which flatters the taps.
        launch = browser.browser_type.launch_persistent_context
        with launch(Path(folder, "profile"), **launch_options(), **PHONE) as context:
            page = context.new_page()
            page.goto(host.url)
            page.get_by_text("Ready to go offline").wait_for()
            host.stop()
            page.get_by_role("link", name="New game").click()
            page.locator("#house summary").click()
            page.get_by_label("Play to").fill("1000")
            page.get_by_role("button", name="Start game").click()
            page.wait_for_selector(".hole")

            began = time.perf_counter()
            page.reload()
            page.wait_for_selector(".hole")
            shown = time.perf_counter() - began
            page.get_by_role("progressbar").wait_for(state="detached")
            ready = time.perf_counter() - began
            print(f"offline start: the position in {shown:.2f} s, the referee in {ready:.1f} s")
            report_taps(page)


if __name__ == "__main__":
    main()
