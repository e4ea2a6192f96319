"""The weekly sheet and the score card print on one page, however much is on them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import long_names


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize(("teams", "divisions", "games"), [(7, 1, 3), (32, 2, 25)])
def test_each_is_one_page(server, device, teams, divisions, games):
    path, _ = long_names.league(server, teams, divisions, games, weeks=1)
    page = device(f"{path}/sheet")
    expect(page.locator(".paper header")).to_contain_text("Week 2")
    expect(page.locator(".paper .versus")).to_have_count(teams // 2 * 2)
    assert [pages(page, "A4"), pages(page, "Letter")] == [1, 1]
    if divisions > 1:
        page.get_by_role("link", name="Northern Division 2").click()
        expect(page.locator(".divisions h2")).to_have_text(["Northern Division 2"])
        expect(page.locator(".paper .versus")).to_have_count(teams // divisions)
    page.goto(f"{path}/card?fixture=1")
    expect(page.locator(".paper h2")).to_have_count(games)
    assert [pages(page, "A4"), pages(page, "Letter")] == [1, 1]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_player_finds_the_teams_page_and_the_papers(server, device, accessible):
    path, league = long_names.league(server, teams=3, weeks=1)
    top = league["tables"][0]["rows"][0]["name"]
    page = device(path)
    for link, shown in [(top, "Won "), ("Weekly sheet", "Latest results"), ("Blank", "Game 3")]:
        page.goto(path)
        page.get_by_role("link", name=link).first.click()
        expect(page.locator("main")).to_contain_text(shown)
        accessible(page)
