"""A rules card is true: what its sentences promise is what the referee does."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalker
from chalker.referee.scoring.form import house_form
from chalker.referee.words.rules_card import rules_card
from tests.referee.scoring.test_form import CHOICES, answers_on_offer, any_rules, fields
from tests.strategies import random_play


def text_of(rules):
    card = rules_card(rules)
    left_out = ("House rules", "The other game")
    return " ".join([card.summary, *(text for head, text in card.sections if head not in left_out)])


def ahead(pair):
    return "A" if pair[0] > pair[1] else "B" if pair[1] > pair[0] else None


def winner_by(card, score, number):
    lead = int((re.search(r"a lead of (\d+)", card) or [0, 1])[1])
    clear = ahead(score) if abs(score[0] - score[1]) >= lead else None
    if found := re.search(r"after (\d+) (round|frame)s?\. If neither", card):
        return clear if number >= int(found[1]) else None
    target = int(re.search(r"(?:Have|Reach) (\d+)", card)[1])
    return clear if max(score) >= target else None


def opener_by(card, before, played):
    first, points, score = played.first, played.points, played.score
    other = "B" if first == "A" else "A"
    promises = {
        "The side with more points in the last round": ahead(points) or first,
        "The side with the higher score.": ahead(score) or first,
        "whose score rose more": ahead((score[0] - before[0], score[1] - before[1])) or first,
        "more points in the last frame": ahead(points) or other,
        "fewer points in the last frame": ahead(points[::-1]) or other,
        "The order never changes": first,
    }
    (opener,) = [side for words, side in promises.items() if words in card] or [None]
    assert opener or "the last washer to drop" in card
    return opener


@settings(max_examples=100)
@given(any_rules(), st.integers(0, 1000))
def test_games_go_as_the_card_says(rules, seed):
    card, rng, game = text_of(rules), random.Random(seed), chalker.new_game(rules)
    before, thrown = game.score, 0
    while not game.winner and game.round_number < 12:
        game = game.play(random_play(game, rng))
        thrown += not game.last_play.startswith("near")
        if not (played := game.settled):
            continue
        if re.search("[Oo]nly the side with", card):
            assert 0 in played.points
        if "Every washer is thrown" in card:
            assert thrown == 2 * int(re.search(r"throws (\d+) washer", card)[1])
        reason = game.state()["reason"]
        if reason in ("skunk", "outright"):
            assert {"skunk": "Skunk:", "outright": "whatever the score"}[reason] in card
        elif exactly := re.search(r"Be on exactly (\d+)", card):
            assert not game.winner or game.score[game.winner] == int(exactly[1])
            assert max(game.score) < int(exactly[1]) or game.winner
        else:
            assert game.winner == winner_by(card, played.score, played.number)
        if not game.winner:
            assert opener_by(card, before, played) in (game.next, None)
        before, thrown = game.score, 0


def after_a_round(game, *throws):
    """The rest are dead."""
    for throw in throws:
        game = game.play(throw)
    while not game.settled:
        game = game.play("x")
    return game


@settings(max_examples=100)
@given(any_rules())
def test_the_cards_figures(rules):
    card, game = text_of(rules), chalker.new_game(rules)
    if rules.sport == "washers":
        for name, worth in zip(rules.names, rules.holes, strict=False):
            assert re.search(rf"he {re.escape(name)} (is worth )?{worth}\b", card)
            assert after_a_round(game, name).settled.points == (worth, 0)
        if so := re.search(r"So (\d+) scored from (\d+) leaves (-?\d+)", card):
            near_the_end = chalker.new_game(rules, start=(int(so[2]), 0))
            assert after_a_round(near_the_end, so[1]).score[0] == int(so[3])
        if nearest := re.search(r"the nearest is worth (\d+)", card):
            game = game.play("0")
            while not game.waits_for_near:
                game = game.play("x")
            assert game.play("near=A").score == (int(nearest[1]), 0)
    elif "to score at all" not in card:
        worth = {int(zone): int(n) for zone, n in re.findall(r"one (\d) is worth (\d+)", card)}
        lines = re.findall(r"(\d)-line (?:is )?([\d.]+) in", card)
        assert len(worth) == len(lines) + 1 == len(rules.zones)
        for zone, inches in lines:
            assert game.play(f"A{zone}").score[0] == worth[int(zone)]
            assert game.play(f"A@{inches}").score[0] == worth[int(zone) - 1]
        assert f"far end is worth {game.play('AH').score[0]}" in card


@pytest.mark.parametrize("name", ["washers-stepoff", "washers-pit", "knock-off", "baseball"])
def test_every_answer_shows_on_the_card(name):
    for field in fields(name):
        cards = {}
        for answer in answers_on_offer(field) if field["asked"] else ():
            options = house_form(name, {}, {field["key"]: answer})["options"]
            cards[str(options)] = text_of(chalker.rule_set(name, options))
        assert len({*cards.values()}) == len(cards), field["key"]


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"cancel": "none", "step-off": "yes"}, "must knock in one of your misses", "must cancel"),
        ({"bust": 15, "bust-at": "throw-and-stop"}, "throw no more", "Every washer is thrown"),
        ({"bust": "11+"}, "11 plus the amount over, and 20 at most", "at once"),
        ({"names": "front mid back", "outright": "5"}, "a washer in the back wins", "astride"),
    ],
)
def test_what_one_option_does_to_anothers_words(options, said, unsaid):
    card = text_of(chalker.rule_set("washers-classic", options))
    assert said in card
    assert unsaid not in card


@pytest.mark.parametrize("name", ["horse-collar", "crazy-eight"])
def test_games_of_one_name_say_how_they_differ(name):
    assert "one table" in CHOICES[name]["summary"]
    assert "alone" in CHOICES[f"{name}-solo"]["summary"]
    for one, other in ((name, f"{name}-solo"), (f"{name}-solo", name)):
        differs = dict(rules_card(chalker.rule_set(one)).sections)["The other game"]
        assert differs.startswith(f"In {CHOICES[other]['title']} ")
