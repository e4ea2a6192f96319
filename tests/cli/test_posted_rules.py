"""The posted rules and larger sides in the terminal."""

from click import unstyle

from chalker import new_game
from chalker.cli.card import card
from chalker.cli.sports import sport_of


def played(game, plays):
    for play in plays.split():
        game = game.play(play)
    return game


def test_a_pit_game_is_piped_in_by_name_and_takes_a_bare_letter_for_the_closest(run, tmp_path):
    flags = "--rules", "washers-pit", "--players", "Ann & Cy & Ed vs Bob"
    done = run("play", "pit.chalk", *flags, stdin="cup 0\n0 0\na\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Pit washers, 3 against 1, to 21, win by 2" in done.stdout
    assert "( cup=5 )" in done.stdout
    assert "> A  Cy     6" in done.stdout
    assert "near=A" in (tmp_path / "pit.chalk").read_text()


def test_nobody_is_said_to_throw_while_the_closest_is_measured():
    game = played(new_game("washers-pit", options={"closest": "1 each"}), "0 0 5 0")
    assert sport_of(game).prompt("A") == "Who is closest? A, AA, B or -> "
    assert "The closest washer is still to be called." in "\n".join(card(game))


def test_a_bust_at_once_is_on_the_card():
    options = {"bust": "15", "bust-at": "throw"}
    game = played(new_game("washers-classic", start=(19, 0), options=options), "5 0 0 0 0 0")
    assert sum(line.endswith("A busts") for line in card(game)) == 1


def test_four_zones_and_a_game_of_frames():
    game = new_game("knock-off", options={"zones": "1 2 3 4", "hanger": 5, "rounds": 6}).play("B4")
    assert "singles over 6 frames" in next(card(game))
    labels, weights = (unstyle(line).split("|") for line in [*sport_of(game).board()][2:4])
    assert [label.strip() for label in labels[1:-1]] == ["1", "2", "3", "4", "H=5"]
    assert [weight.strip() for weight in weights[1:-1]] == ["", "", "", "B", ""]
