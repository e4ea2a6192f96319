from playwright.sync_api import expect

from tests.browser.form import choose
from tests.browser.pocket.test_pocket import host, pocket, started  # noqa: F401
from tests.browser.taps import call_round, count, press, says, scores
from tests.servers import PATIENCE_MS


def test_a_pit_game_is_counted_with_no_signal(pocket, host):  # noqa: F811
    phone = pocket()
    expect(phone.get_by_text("Ready to go offline")).to_be_visible(timeout=PATIENCE_MS)
    host.stop()
    phone.get_by_role("link", name="New game").click()
    choose(phone, "Pit washers")
    started(phone)
    press(phone, "Start game")

    call_round(phone, "cup", closest="Red is closest")
    call_round(phone, closest="Blue is closest")
    scores(phone, 6, 1)
    count(phone, blue="cup cup", closest="Red is closest")
    phone.reload()
    started(phone)
    says(phone, "It would be 6\u201111.")
    press(phone, "Call: Blue +10")
    scores(phone, 6, 11)
    press(phone, "↶ Undo round 3 (Red 0, Blue 10)", "↶ Undo round 2 (Red 0, Blue 1)")
    scores(phone, 6, 0)
    press(phone, "Menu", "Correct an earlier play", "Count round 1 again")
    press(phone, "Neither is closest", "Call: Red +5")
    scores(phone, 5, 0)
