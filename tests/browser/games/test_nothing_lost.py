"""Bad Wi-Fi, second phones, restarts and crowds of tabs."""

import signal
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.taps import call_frame, place, press, says, scores, throw
from tests.browsers import TV


def unsent(page):
    return page.get_by_role("list", name="Unsent plays").get_by_role("listitem")


def test_three_quick_taps_are_three_misses(server, pad):
    game = server.new_game()
    phone = pad(game)
    phone.get_by_role("button", name="Miss", exact=True).click(click_count=3)
    expect(phone.locator(".side.lit")).to_contain_text("Bob")
    assert server.plays(game) == ["0", "0", "0"]


def test_plays_made_offline_survive_closing_the_page(server, device, pad):
    game = server.new_game()
    phone, tv = pad(game), device("/tv", TV)
    throw(phone, "5")
    says(tv, "Ann drops a 5")
    context = phone.context
    context.set_offline(True)
    says(phone, "No connection")
    throw(phone, "3 1")
    press(phone, "↶ Undo 1 (unsent)", "Rest missed")
    throw(phone, "1")
    expect(unsent(phone)).to_have_text(["3", "Rest missed", "1"])
    expect(phone.locator(".sides")).to_have_css("filter", "grayscale(1)")
    phone.close()

    context.set_offline(False)
    phone = context.new_page()
    phone.goto("/")
    says(tv, "Bob drops a 1")
    assert server.plays(game) == ["5", "3", "0", "1"]


def test_a_play_whose_answer_is_lost_counts_once(server, pad):
    game = server.new_game()
    phone = pad(game)
    phone.evaluate(
        """() => {
          const real = fetch;
          window.fetch = async (path, how) => {
            const answer = await real(path, how);
            if (how.method !== "POST") return answer;
            window.fetch = real;
            throw new TypeError("the answer was lost");
          };
        }"""
    )
    throw(phone, "5 3")
    says(phone, "Ann drops a 3 and is on 8.")
    assert server.plays(game) == ["5", "3"]


def test_the_later_of_two_phones_is_shown_the_conflict(server, pad):
    game = server.new_game()
    one, two = pad(game), pad(game)
    two.context.set_offline(True)
    throw(two, "5 3")
    throw(one, "5")
    says(one, "Ann drops a 5")
    two.context.set_offline(False)
    asked = two.get_by_role("dialog", name="The game moved on without you")
    expect(asked).to_contain_text("Entered meanwhile: Ann's 5.")
    assert server.plays(game) == ["5"]

    two.reload()  # the decision is still owed
    expect(asked.get_by_role("checkbox")).to_have_count(2)
    expect(asked.locator(".tap")).to_have_text(["Ann's 5already entered", "Ann's 3"])
    press(two, "Send 1 of 2")
    says(one, "Ann drops a 3 and is on 8.")
    assert server.plays(game) == ["5", "3"]


def test_two_phones_that_both_place_a_frame_do_not_score_it_twice(server, pad):
    game = server.new_game("knock-off")
    one, two = pad(game), pad(game)
    place(two, "A3")
    call_frame(one, "A3")
    scores(two, 3, 0)
    says(two, "placed for frame 1, and it is now frame 2")
    press(two, "Call it anyway")
    expect(two.get_by_role("dialog")).to_contain_text("already entered")
    assert server.plays(game) == ["A3"]


def test_a_rename_elsewhere_costs_no_unsent_play(server, pad):
    game = server.new_game()
    phone = pad(game)
    phone.context.set_offline(True)
    throw(phone, "5 0 0 3")
    server.change(game, "setup", players=[["Anne"], ["Bob"]])
    phone.context.set_offline(False)
    press(phone, "Send 4 of 4")
    says(phone, "Bob drops a 3")
    assert server.plays(game) == ["5", "0", "0", "3"]


def test_an_undo_made_offline_takes_back_only_its_own_entry(server, pad):
    game = server.new_game()
    phone = pad(game)
    phone.context.set_offline(True)
    press(phone, "Rest missed", "↶ Undo Rest missed (unsent)")
    throw(phone, "5")
    phone.context.set_offline(False)
    says(phone, "Ann drops a 5")
    assert server.plays(game) == ["5"]

    phone.context.set_offline(True)
    throw(phone, "3")
    press(phone, "↶ Undo 3 (unsent)")
    server.play(game, "1")
    phone.context.set_offline(False)
    says(phone, "Ann drops a 1")
    assert server.plays(game) == ["5", "1"]


def test_a_boards_code_leads_back_to_its_game_while_the_server_is_down(server, device):
    board = server.new_board("Patio")
    game = server.new_game(key=board["key"], board=board["id"])
    code = f"/boards/{board['id']}#key={board['key']}"
    phone = device(code)
    scores(phone, 0, 0)
    server.stop()
    phone = phone.context.new_page()
    phone.goto(code)
    throw(phone, "5")
    server.start()
    says(phone, "Ann drops a 5")
    assert server.plays(game) == ["5"]


def test_a_cut_off_link_does_not_replace_a_good_key(server, pad):
    game = server.new_game()
    phone = pad(game).context.new_page()
    phone.goto(f"/games/{game['id']}/pad#key={game['key'][:8]}…")
    throw(phone, "5")
    says(phone, "Ann drops a 5")


def test_a_refused_play_and_those_after_it_wait_for_a_decision(server, pad):
    game = server.new_game("knock-off", start=[14, 0])
    phone = pad(game)
    phone.context.set_offline(True)
    for weights in ("A1", "B2", "B3"):
        call_frame(phone, weights)
    phone.context.set_offline(False)
    asked = phone.get_by_role("dialog", name="That was not scored")
    expect(asked).to_contain_text("The game is over")
    expect(asked.locator(".tap")).to_have_text(["Frame (Blue in the 2)", "Frame (Blue in the 3)"])
    expect(asked).to_contain_text(" of 2")  # the preview has come, so Close stays where it is
    press(phone, "Close", "2 plays unsent: decide", "Discard all")
    says(phone, "Ann wins")
    assert server.plays(game) == ["A1"]


def test_the_pad_opens_and_scores_while_the_server_is_down(server, device, pad):
    game = server.new_game()
    phone, tv = pad(game), device("/tv", TV)
    scores(tv, 0, 0)
    server.stop(signal.SIGKILL)
    expect(tv.get_by_text("No connection")).to_be_visible()
    throw(phone, "5 5 5")
    address, context = phone.url, phone.context
    phone.close()
    phone = context.new_page()
    phone.goto(address)
    press(phone, "Rest missed")
    expect(unsent(phone)).to_have_count(4)
    server.start()
    scores(tv, 15, 0)
    scores(phone, 15, 0)


def test_screens_accept_the_older_state_after_a_restore(server, device, pad, tmp_path):
    def chalker(*args):
        subprocess.run([sys.executable, "-m", "chalker", *args, "--db", server.db], check=True)

    game = server.new_game("knock-off")
    server.play(game, "A3")
    chalker("backup", tmp_path / "backup.db")
    server.play(game, "A3", "B2")
    phone, tv = pad(game), device("/tv", TV)
    scores(tv, 6, 2)
    server.stop()
    chalker("restore", tmp_path / "backup.db")
    server.start()
    scores(tv, 3, 0)
    scores(phone, 3, 0)
    call_frame(phone, "B1")
    scores(tv, 3, 1)


def test_a_pad_beside_six_other_tabs(server, pad):
    game = server.new_game("knock-off")
    phone = pad(game)
    tabs = [phone.context.new_page() for _ in range(6)]
    for number, tab in enumerate(tabs):
        tab.goto("/tv" if number % 2 else f"/games/{game['id']}/tv")
        scores(tab, 0, 0)
    call_frame(phone, "A3")
    for page in (phone, *tabs):
        scores(page, 3, 0)
