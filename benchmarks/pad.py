"""The pad in Chromium: its weight, and the time from a tap to the painted result."""

import statistics
import tempfile
from pathlib import Path

from tests.browsers import HOST, PHONE, chromium
from tests.servers import Server

TAPS = 120

# A result is painted by the time a task runs after the frame that follows the change.
TIME_A_TAP = """async (selector, watched) => {
  const changed = new Promise((done) => {
    const observer = new MutationObserver(() => { observer.disconnect(); done(); });
    observer.observe(document.querySelector(watched), { childList: true });
  });
  await new Promise((done) => setTimeout(done, 20 + Math.random() * 17));
  const began = performance.now();
  document.querySelector(selector).click();
  await changed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""
BARE_BUTTON = """() => {
  const button = document.body.appendChild(document.createElement("button"));
  button.id = "bare";
  button.onclick = () => button.replaceChildren(`${Math.random()}`);
}"""


def time_taps(page, selectors: list[str], watched: str) -> tuple[float, float]:
    script = f"([selector, watched]) => ({TIME_A_TAP})(selector, watched)"
    times = [page.evaluate(script, [selectors[n % len(selectors)], watched]) for n in range(TAPS)]
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def report_taps(page) -> None:
    holes = [f"[aria-label='In the {hole}']" for hole in (1, 3, 5, 3, 1)]
    median, p95 = time_taps(page, holes, ".calls")
    page.evaluate(BARE_BUTTON)
    bare_median, bare_p95 = time_taps(page, ["#bare"], "#bare")
    print(f"tap to paint: p50 {median:.0f} ms, p95 {p95:.0f} ms")
    print(f"a button that only redraws itself: p50 {bare_median:.0f} ms, p95 {bare_p95:.0f} ms")
    print(f"ratio at p95: {p95 / bare_p95:.1f}")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--allow-host", HOST) as server,
        chromium() as browser,
    ):
        game = server.new_game(options={"target": 1000})
        page = browser.new_page(**PHONE)
        page.goto(f"http://{HOST}:{server.port}/games/{game['id']}/pad#key={game['key']}")
        page.wait_for_selector(".hole")
        entries = page.evaluate("performance.getEntries().map(e => e.toJSON())")
        sent, unpacked = (
            sum(entry.get(size, 0) for entry in entries) / 1000
            for size in ("transferSize", "decodedBodySize")
        )
        print(f"pad: {sent:.0f} KB sent, {unpacked:.0f} KB unpacked")

        report_taps(page)


if __name__ == "__main__":
    main()
