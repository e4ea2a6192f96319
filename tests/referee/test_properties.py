"""What holds in every game, whatever the rule set and options."""

import io
import pickle
from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalker
from chalker.referee.game import given_rules
from chalker.referee.washers.game import lie_of
from chalker.referee.words.plays import play_words
from chalker.referee.words.rules_card import rules_card
from chalker.referee.words.score_card import notation_key, rounds_in_words
from tests.strategies import games, names, text

every_rule_set = pytest.mark.parametrize("rules", chalker.RULE_SETS)
SHARE = 1050 // len(chalker.RULE_SETS)  # of a property's games, for each rule set
SWAP = str.maketrans("AB", "BA")


@every_rule_set
@settings(max_examples=SHARE)
@given(data=st.data())
def test_a_sheet_reads_back_as_the_same_game(rules, data):
    game = data.draw(games(rules, names))
    sheet = chalker.write_sheet(game)
    for form in (sheet, sheet.encode(), sheet.replace("\n", "\r\n").encode("utf-16")):
        again = chalker.read_sheet(form)
        assert again == game
        assert again.state() == game.state()
        assert chalker.write_sheet(again) == sheet


@given(st.dictionaries(st.sampled_from(["title", "note", "date", "x-league"]), names | text))
def test_details_read_back(details):
    game = chalker.new_game("knock-off", details=details)
    assert chalker.read_sheet(chalker.write_sheet(game)).details == game.details


@every_rule_set
@settings(max_examples=50)
@given(data=st.data())
def test_undo_gives_the_game_that_the_earlier_plays_give(rules, data):
    game = data.draw(games(rules))
    replayed = chalker.new_game(game.rules, game.players, start=game.start, first=game.first)
    seen = []
    for play in game.plays:
        seen.append((replayed.state(), replayed.calls, replayed.hints))
        replayed = replayed.play(play)
    assert pickle.loads(pickle.dumps(game)) == replayed
    for expected in reversed(seen):
        game = game.undo()
        assert (game.state(), game.calls, game.hints) == expected


@every_rule_set
@settings(max_examples=SHARE)
@given(data=st.data())
def test_swapping_the_sides_swaps_the_result(rules, data):
    game = data.draw(games(rules))
    mirror = chalker.new_game(
        game.rules, game.players[::-1], start=game.start[::-1], first=game.first.other
    )
    for after in game.history:
        mirror = mirror.play(after.last_play.translate(SWAP))
        assert mirror.score == after.score[::-1]
        assert mirror.provisional == after.provisional[::-1]
        assert mirror.next == (after.next and after.next.other)
        assert mirror.hints == after.hints[::-1]
    assert mirror.outcome == (game.outcome and (game.winner.other, game.outcome.reason))


@given(games("knock-off") | games("washers-pit"))
def test_players_take_rounds_in_rotation(game):
    rotas = zip(*map(cycle, game.players), strict=True)
    assert [one.throwers for one in game.rounds] == list(islice(rotas, len(game.rounds)))


@pytest.mark.parametrize("rules", ["washers-classic", "washers-box"])
@given(data=st.data())
def test_no_washer_is_made_or_lost(rules, data):
    dead = [0, 0]
    for game in data.draw(games(rules)).history:
        dead[game.undo().next] += "x" in game.last_play
        if game.settled and not game.winner:
            dead = [0, 0]
        for side in chalker.Side:
            in_holes = sum(pair[side] for pair in game.in_holes.values())
            busts = [bust for bust in lie_of(game).busts if bust.side is side]
            gone = dead[side] + sum(len(bust.lifted) + bust.given_up for bust in busts)
            places = game.in_hand[side], game.on_board[side], in_holes, gone
            assert min(places) >= 0
            assert sum(places) == game.rules.throws


@every_rule_set
@settings(max_examples=SHARE)
@given(data=st.data())
def test_every_play_is_called_and_every_card_prints(rules, data):
    game = data.draw(games(rules))
    for after in game.history:
        assert after.calls
        assert play_words(after)
        assert (after.calls[-1].kind == "wins") == bool(after.winner) == (after.next is None)
    assert len(list(rounds_in_words(game))) - len(game.rounds) in (0, 1)
    assert all(notation_key(game))
    assert all(words.endswith(".") for _, words in rules_card(given_rules(game)).sections)


@every_rule_set
@settings(max_examples=SHARE)
@given(data=st.data())
def test_a_damaged_sheet_is_read_or_refused_with_a_place(rules, data):
    sheet = chalker.write_sheet(data.draw(games(rules)))
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(sheet)))
        junk = data.draw(text | st.sampled_from([*':+=@,#"-\n', "9" * 5000, "²", "\nrules:"]))
        sheet = sheet[:at] + junk + sheet[at + data.draw(st.integers(0, 4)) :]
    for found in chalker.scan_games(io.BytesIO(sheet.encode())):
        assert isinstance(found, chalker.Game) or (found.line >= 1 and found.column >= 1)
