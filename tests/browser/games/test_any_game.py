"""Made-up games, tapped in as people tap: anywhere on a button, twice, and on bad Wi-Fi."""

import random
import time
from collections import Counter
from contextlib import suppress

import pytest
from playwright.sync_api import expect

import chalker
from chalker.referee.rules import hole_name
from chalker.referee.scoring.shortcuts import is_counted, whole_round
from tests.browser.taps import PAUSE
from tests.browsers import LAPTOP, PHONE

TEAMS = [["Jennifer Wilson", "Christopher Brown", "Ed", "Flo"], ["Bob", "Di", "Gus"]]
COLOURS = {"A": "red", "B": "blue"}
ZONES = {
    "H": "hanger",
    "C": "corner hanger",
} | {zone: f"in the {zone}" for zone in "1234"}
SENT = "() => !Object.keys(localStorage).some((name) => name.startsWith('chalker:outbox:'))"


class Scorer:
    """A thumb or a mouse. It knows what the manual says of double taps, and no more."""

    def __init__(self, page, luck, touch):
        self.page, self.luck, self.touch = page, luck, touch
        self.session = page.context.new_cdp_session(page)
        self.last = (-99, -99), 0, False
        self.offline = False
        self.did = Counter()

    def tap(self, name, repeats=False, times=1):
        """A button that does not repeat is sometimes tapped twice by accident."""
        dialog = self.page.locator("dialog[open]")
        within = dialog if dialog.count() else self.page
        button = within.get_by_role("button", name=name, exact=True) if type(name) is str else name
        expect(button).to_be_enabled()
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        x = box["x"] + self.luck.uniform(5, box["width"] - 5)
        y = box["y"] + self.luck.uniform(5, box["height"] - 5)
        (was_x, was_y), at, repeated = self.last
        if abs(x - was_x) < 40 and abs(y - was_y) < 40 and not (repeats and repeated):
            self.page.wait_for_timeout(max(0, PAUSE - 1000 * (time.time() - at)))
        if not repeats and (self.luck.random() < 0.3 or not self.did["double tap"]):
            times = 2
        self.did["double tap"] += times > 1
        now = time.time()
        for count in range(1, times + 1):
            self._press(x, y, now, count)
        self.last = (x, y), now, repeats

    def _press(self, x, y, at, count):
        if self.touch:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                self.session.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                self.session.send("Input.dispatchMouseEvent", event | {"timestamp": at})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def mishap(self, midway=False):
        """Now and then the page is loaded again, or the Wi-Fi goes or comes back."""
        what = "reload midway" if midway else self.luck.choice(["reload", "Wi-Fi", "Wi-Fi"])
        if self.luck.random() > 0.15 and self.did[what]:
            return
        self.did[what] += 1
        if what == "Wi-Fi":
            self.set_offline(not self.offline)
        elif self.offline:  # a browser reloads from the server, but opens a page from its cache
            address = self.page.url
            self.page.goto("about:blank")
            self.page.goto(address)
        else:
            self.page.reload()
        expect(self.page.locator(".side")).to_have_count(2)

    def set_offline(self, offline):
        self.offline = offline
        self.page.context.set_offline(offline)

    def look(self):
        """Waits until the pad shows all that has been tapped, or says that it cannot."""
        if self.offline:
            expect(self.page.locator(".pad.stale")).to_have_count(1)
        else:
            self.page.wait_for_function(SENT)
            expect(self.page.locator(".pad.stale")).to_have_count(0)

    def names(self, game):
        unsure = [self.offline and len(team) > 1 for team in game.players]
        return [("Red", "Blue")[i] if unsure[i] else game.throwers[i] for i in (0, 1)]

    def undo(self):
        self.did["undo"] += 1
        self.look()
        self.tap(self.page.locator(".undo"))


def throw_something(scorer, game):
    luck, holes = scorer.luck, game.rules.holes
    if game.waits_for_near:
        return game.play(f"near={tap_the_closest(scorer, game.rules, game.on_board)}")
    lying = [side for side, count in zip("AB", game.on_board, strict=True) if count]
    how = luck.random()
    if lying and how < 0.3:
        return knock_in(scorer, game, luck.choice(lying))
    if sum(game.in_hand) == 2 * game.rules.throws and how < 0.4 and not is_counted(game):
        counts = [{luck.choice(holes): luck.randint(0, 2)} for _ in "AB"]
        with suppress(chalker.ChalkerError):  # unless the order matters
            return count_a_round(scorer, game, counts, whole_round(game, counts))
    if how > 0.88:
        scorer.tap("Rest missed")
        after = game.play(0)
        while after.next == game.next and not (after.settled or after.waits_for_near):
            after = after.play(0)
        return after
    if game.hints and luck.random() < 0.5:  # the best hole, so that the game ends
        need = game.rules.target - game.running[game.next]
        play = str(max((hole for hole in holes if hole <= need), default=0))
    else:
        play = luck.choice([*map(str, holes), "0", "0", "x"])
    after = game.play(play)
    twice = not (after.winner or after.waits_for_near) and luck.random() < 0.2
    name = {"0": "Miss", "x": "Off or foul"}.get(play)
    name = name or f"In the {hole_name(game.rules, int(play))}"
    scorer.tap(name, repeats=True, times=1 + twice)
    return after.play(play) if twice else after


def knock_in(scorer, game, owner):
    hole, own = scorer.luck.choice(game.rules.holes), scorer.luck.choice([0, *game.rules.holes])
    scorer.look()
    name = scorer.names(game)["AB".index(owner)]
    scorer.tap("Knock-in")
    scorer.tap(f"{name}'s washer into the {hole_name(game.rules, hole)}", repeats=True)
    scorer.mishap(midway=True)
    if own:
        expect(scorer.page.get_by_role("dialog")).to_be_visible()
        scorer.tap(f"The thrown washer into the {hole_name(game.rules, own)}", repeats=True)
    scorer.tap("Score it")
    return game.play(f"{owner}{hole}+{own}" if own else f"0+{owner}{hole}")


def count_a_round(scorer, game, counts, after):
    scorer.look()
    scorer.tap("Whole round")
    for name, side in zip(scorer.names(game), counts, strict=True):
        for hole, count in side.items():
            if count:
                place = hole_name(game.rules, hole)
                scorer.tap(f"One more for {name} in the {place}", repeats=True, times=count)
    scorer.mishap(midway=True)
    scorer.tap("Score the round")
    expect(scorer.page.get_by_role("dialog")).to_have_count(0)
    return after


def tap_the_closest(scorer, rules, lying):
    most = [count if rules.closest.each else min(count, 1) for count in lying]
    some = [side * n for side, top in zip("AB", most, strict=True) for n in range(1, top + 1)]
    near = scorer.luck.choice([*some, "-"])
    whose = COLOURS.get(near[0], "neither").title()
    how_many = rules.closest.each and near != "-"
    scorer.tap(f"{whose} has the {len(near)} closest" if how_many else f"{whose} is closest")
    return near


def count_as_they_lie(scorer, game):
    """The expected game is played throw by throw, in an order that the pad is never told."""
    luck, rules = scorer.luck, game.rules
    hands = [luck.choices([0, 0, *rules.holes], k=rules.throws) for _ in "AB"]
    for colour, hand in zip(COLOURS.values(), hands, strict=True):
        for hole, count in Counter(filter(None, hand)).items():
            place, extra = hole_name(rules, hole), 0 in hand and luck.random() < 0.15
            scorer.tap(f"Add {colour} in the {place}", repeats=True, times=count + extra)
            if extra:
                scorer.tap(f"Take {colour} out of the {place}", repeats=True)
    while any(hands):
        game = game.play(hands[game.next].pop())
    if game.waits_for_near:
        game = game.play(f"near={tap_the_closest(scorer, rules, game.on_board)}")
    scorer.mishap(midway=True)
    scorer.tap(scorer.page.locator(".buttons .primary"))
    return game


def place_a_frame(scorer, game):
    luck, rules, page = scorer.luck, game.rules, scorer.page
    failed = luck.choice("AB") if rules.turns == "solo" and luck.random() < 0.3 else None
    zones = "HC333221" if page.get_by_role("button", name="Add red corner").count() else "H333221"
    zones += "444" * (len(rules.zones) - 3)
    sides = [side for side in "AB" * rules.weights if side != failed]
    weights = [side + luck.choice(zones) for side in luck.sample(sides, luck.randint(0, 4))]
    if failed:
        scorer.tap(f"{COLOURS[failed].title()} failed")
    for side, zone in weights:
        scorer.tap(f"Add {COLOURS[side]} {ZONES[zone]}", repeats=True)
        scorer.mishap(midway=True)
    # Within a zone they count in the order tapped.
    weights.sort(key=lambda weight: "H4321".index(weight[1].replace("C", "H")))
    play = " ".join(weights)
    close = rules.count == "ahead" and weights[1:] and weights[0][1] == weights[1][1]
    if close and luck.random() < 0.4:
        scorer.tap("Edit the weights")
        scorer.tap(page.get_by_role("button", name="Dead heat").nth(1))
        scorer.tap("Done")
        play = play.replace(" ", "=", 1)
    scorer.tap(page.locator(".buttons .primary"))
    return game.play(f"{failed}X {play}" if failed else play or "-")


OF_1_0 = list(chalker.RULE_SETS)[:7]
NO_BUST = {"bust": "none", "order": "leader"}
# Each new rule set and option is met once: the rule set, the sides' sizes, and the house rules.
POSTED = {
    "box": ("washers-box", (4, 3), {"outright": "alike", "win-by": 2}),
    "pit": ("washers-pit", (1, 2), {"closest": "1 each"}),
    "pit-by-throw": ("washers-pit", (1, 1), {"order": "most-gained"}),
    "negative": ("washers-classic", (1, 1), NO_BUST | {"holes": "3 2 -1", "cancel": "none"}),
    "bust-at-once": ("washers-stepoff", (3, 1), {"bust": "11+", "bust-at": "throw-and-stop"}),
    "four-zones": ("tap-and-draw", (3, 3), {"zones": "1 2 3 4", "hanger": 5}),
    "baseball": ("baseball", (1, 1), {"rounds": 2}),
}
GAMES = {
    f"{rules}-{kind}": (rules, (size, size), {})
    for rules in OF_1_0
    for size, kind in ((1, "singles"), (2, "doubles"))
} | POSTED


def test_every_rule_set_is_tapped():
    assert {rules for rules, _, _ in GAMES.values()} == set(chalker.RULE_SETS)


@pytest.mark.parametrize("name", GAMES)
def test_what_is_tapped_is_what_is_stored(server, pad, name):
    rules, sizes, options = GAMES[name]
    luck = random.Random(f"{rules} {sizes[0]}")
    players = [team[:size] for team, size in zip(TEAMS, sizes, strict=True)]
    target = chalker.new_game(rules, players, options=options).rules.target
    start = [target - luck.randint(6, 12) for _ in "AB"]
    stored = server.new_game(rules, players=players, start=start, options=options)
    game = chalker.new_game(rules, players, start=start, options=options)
    touch = luck.random() < 0.75
    scorer = Scorer(pad(stored, kind=PHONE if touch else LAPTOP), luck, touch)
    enter = throw_something if game.rules.sport == "washers" else place_a_frame
    if name.endswith("by-throw"):
        scorer.tap("Throw by throw")
    elif is_counted(game):
        enter = count_as_they_lie
    counting = enter is count_as_they_lie

    scorer.set_offline(luck.random() < 0.3)
    while not game.winner and len(game.plays) < (16 if name in POSTED else 24):
        scorer.mishap()
        before, game = game, enter(scorer, game)
        one_tap = counting or len(game.plays) == len(before.plays) + 1
        if one_tap and (luck.random() < 0.1 or (counting and not scorer.did["undo"])):
            scorer.undo()
            game = before
    scorer.set_offline(False)
    scorer.look()

    sheet = chalker.read_sheet(server.call("GET", f"/api/games/{stored['id']}/sheet").text)
    assert sheet.state() == game.state()
    assert Counter(sheet.plays) == Counter(game.plays) if counting else sheet.plays == game.plays
    expect(scorer.page.locator(".side-score")).to_have_text([str(one) for one in game.score])
    expect(scorer.page.get_by_role("dialog")).to_have_count(0)
    assert server.get(stored)["rematch"] is None
