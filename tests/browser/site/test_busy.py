"""A page whose redrawing is refused as busy asks again by itself."""

from playwright.sync_api import expect

from tests.browsers import LAPTOP


def test_a_page_catches_up_after_a_busy_answer(server, device):
    game = server.new_game("knock-off", players=["Ann", "Bob"], start=[14, 0])
    page = device(f"/games/{game['id']}", LAPTOP)
    page.route(page.url, lambda route: route.fulfill(status=429, json={"code": "busy"}), times=1)
    with page.expect_response(lambda answer: answer.status == 429):
        server.play(game, "A3")
    expect(page.locator("#summary")).to_contain_text("17")
