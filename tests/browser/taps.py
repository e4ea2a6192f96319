"""What a scorer does on a page."""

from playwright.sync_api import expect


def press(page, *names):
    """Taps buttons by name, in the dialog on top if there is one."""
    for name in names:
        dialogs = page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else page
        within.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def throw(page, throws):
    press(page, *({"0": "Miss", "x": "Off or foul"}.get(t, f"In the {t}") for t in throws.split()))


def place(page, weights):
    zones = {"H": "hanger", "C": "corner hanger"}
    for side, zone in weights.split():
        colour = "red" if side == "A" else "blue"
        press(page, f"Add {colour} {zones.get(zone, f'in the {zone}')}")


def call_frame(page, weights):
    place(page, weights)
    page.locator(".buttons .primary").last.click()


def scores(page, a, b):
    expect(page.locator(".side-score, .points")).to_have_text([str(a), str(b)])


def says(page, words):
    expect(page.locator(".calls, .said")).to_contain_text(words)
