"""Filling in the new game form by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.taps import click, press


def choose(page, title):
    """Taps a game's tile, by the start of its title."""
    expect(page.locator("#games-shelf :checked, #all-games :checked")).to_have_count(1)
    tile = page.get_by_role("radio", name=re.compile(f"^{re.escape(title)}(?! solo)"))
    if not tile.count():
        press(page, "More games")
    click(tile.first)


def open_option(page, key):
    """Opens House rules at the question that an option is under."""
    if page.locator("#house").get_attribute("open") is None:
        click(page.locator("#house summary"))
    option = page.locator(f"[data-option={key}]")
    question = page.locator(".question", has=option).locator("[aria-expanded]")
    if question.get_attribute("aria-expanded") == "false":
        click(question)
    expect(option).to_be_visible()
    return option


def answer(page, options):
    """Gives each option a value, as a sheet writes it."""
    for key, value in options.items():
        option = open_option(page, key)
        if option.locator("[type=checkbox]").count():
            for word in value.split():
                option.locator(f"[value='{word}']").check()
        elif not option.locator("select").count():
            option.locator("input").fill(str(value))
        elif number := re.fullmatch(r"(-?\d+)(.*)", str(value)):
            option.locator("select").select_option(f"a number{number[2]}")
            option.locator("input").fill(number[1])
        else:
            option.locator("select").select_option(value)
