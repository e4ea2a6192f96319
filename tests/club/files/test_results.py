"""Each way that people keep results, with its right reading or its question. A bar ends a row."""

from datetime import date

import pytest

from chalker.club.files.played import in_words
from chalker.club.files.questions import Answers, QuestionError, TableError
from chalker.club.files.results import read_results

TODAY = date(2026, 6, 1)


def read(table, today=TODAY, roles=None, **answers):
    given = Answers(roles=roles and tuple(roles.split(",")), **answers)
    return read_results(table.replace("|", "\n"), "r.csv", given, today=today)


def said(table, **answers):
    return "; ".join(map(in_words, read(table, **answers).games))


def asked(table, **answers):
    with pytest.raises(QuestionError) as caught:
        read(table, **answers)
    assert caught.value.reading.rows
    return caught.value


def days(*texts, **answers):
    table = "date,home,away,score|" + "|".join(f"{text},Ann,Bob,21-7" for text in texts)
    return [game.day and game.day.isoformat() for game in read(table, **answers).games]


@pytest.mark.parametrize(
    "table",
    [
        "Visitor,Score,Home,Score|Ann,21,Bob,7",
        "Home,Away,Score (away),Score (home)|Bob,Ann,21,7",
        "Home,Away,Score (away-home)|Bob,Ann,21-7",
        "Heim,Gast,Gastpunkte,Heimpunkte|Bob,Ann,21,7",
        "Player,Opponent,Their score,My score|Ann,Bob,7,21",
        "Player 1,Player 2,P2,P1|Ann,Bob,7,21",
        "Loser,Winner,Score|Bob,Ann,7-21",
        "Loser,Winner,Score|Bob,Ann,21-7",
        "Away,Home,Winner,Score|Ann,Bob,Ann,7-21",
        "Player,Opponent,Result|Bob,Ann,L 21-7",
        "Home,Away,Home player,Away player,Score,Winner|Crown,Barn,Ann,Bob,21-7,Crown",
        "14-Oct,Ann,Bob,21,7|Total,,,21,7",
        "Match,Score|Bob v Ann,7-21",
        "Bob lost to Ann 7-21",
        "Heimspieler;Gastspieler;Gastpunkte;Heimpunkte|Bob;Ann;21;7",
        "Domicile;Extérieur;Pts ext.;Pts dom.|Bob;Ann;21;7",
        "Away,Home,H Pts,A Pts|Ann,Bob,7,21",
        "Home,Away,A Pts,H Pts|Bob,Ann,21,7",
        "Thuis;Uit;Uitslag|Ann;Bob;21-7",
        "Loser,Winner,|Name,Name,Score|Bob,Ann,21-7",
        "Gast,,Heim,|Name,Pkt,Name,Pkt|Ann,21,Bob,7",
        "Heim;Gast;Punkte;Punkte|Ann;Bob;21;7|Summe;;21;7",
        ",Bob,Ann,Cy|Bob,,,|Ann,21-7,,|Cy,,,",
    ],
)
def test_a_score_belongs_to_its_own_side(table):
    assert said(table, today=None) == "Ann beat Bob 21-7"


@pytest.mark.parametrize(
    "table",
    [
        "red_1,red_2,yellow_1,yellow_2,red_score,yellow_score|Bob,Di,Ann,Cy,7,21",
        "Player 1A,Player 1B,Player 2A,Player 2B,Score|Ann,Cy,Bob,Di,21-7",
        "Player 1,Player 2,Opponent 1,Opponent 2,Against,For|Ann,Cy,Bob,Di,7,21",
        "Winner,Partner,Loser,Partner,Score|Ann,Cy,Bob,Di,21-7",
        "Team A,Team B,Score,Winner|Aces (Ann & Cy),Kings (Bob & Di),21-7,Aces",
        'Team A,Players A,Team B,Players B,Score,Winner|Kings,"Bob, Di",Aces,"Ann, Cy",7-21,Aces',
    ],
)
def test_pairs(table):
    assert said(table) == "Ann & Cy beat Bob & Di 21-7"


@pytest.mark.parametrize(
    "table",
    [
        "Player 1,Player 2,Winner|Ann,Bob,ann|Ann,Cy,Player 2|Bob,Cy,",
        "Player 1,Player 2,Loser|Ann,Bob,Bob|Ann,Cy,Ann",
        "Away,Home,Winner|Ann,Bob,A|Ann,Cy,H",
        "Winner,Loser|Ann,Bob|Cy,Ann",
        "Player,Opponent,W/L|Ann,Bob,W|Ann,Cy,L",
        "Player,Opponent,Won|Ann,Bob,1|Ann,Cy,0",
        "Ann,W,Bob|Ann,L,Cy",
        "Ann beat Bob|Ann lost to Cy",
        ",Ann,Bob,Cy|Ann,-,W,L|Bob,L,-,|Cy,W,,-",
    ],
)
def test_only_who_won(table):
    assert said(table) == "Ann beat Bob; Cy beat Ann"


@pytest.mark.parametrize(
    "table",
    [
        "Player 1,Player 2,Game 1,Game 2,Game 3,Game 4|Ann,Bob,21-7,9-21,21-3,",
        "Winner,Loser,Set 1,Set 2,Set 3,Result|Ann,Bob,21-7,9-21,21-3,2-1",
        "Player 1,Player 2,G1 P1,G1 P2,G2 P1,G2 P2,G3 P1,G3 P2|Ann,Bob,21,7,9,21,21,3",
    ],
)
def test_a_column_for_each_game(table):
    assert said(table) == "Ann beat Bob 21-7; Bob beat Ann 21-9; Ann beat Bob 21-3"


def test_a_column_for_each_games_winner():
    assert said("Home,Away,Game 1,Game 2,Game 3|Ann,Bob,Bob,Ann,") == "Bob beat Ann; Ann beat Bob"


def test_a_winners_score_may_come_first():
    table = "Player 1,Player 2,Winner,Score|Ann Lee,Bob Ng,Bob,21-8"
    choice, _ = asked(table).choices
    assert said(table, roles=choice) == "Bob Ng beat Ann Lee 21-8"
    assert said(table + "|Ann Lee,Cy,Player 2,21-3").endswith("Cy beat Ann Lee 21-3")


def test_a_winner_that_a_formula_gives_to_unplayed_games_is_not_believed():
    table = "Home,Away,Score,Winner|Ann,Bob,21-7,Ann|Ann,Cy,,Cy"
    assert said(table) == "Ann beat Bob 21-7; Cy beat Ann"
    assert said(table + "|Ann,Di,,Di|Bob,Cy,,Cy") == "Ann beat Bob 21-7"


@pytest.mark.parametrize(
    "table",
    [
        ",Ann,Bob,Cy|Ann,X,21-7,21-9|Bob,7-21,X,3-21|Cy,9-21,21-3,X",
        "Spring|Name,Ann,Bob,Cy,Record|Ann,,21-7,21-9,2-0|Bob,,,3-21,0-2|Cy,,,,1-1",
        "Bob,Cy,|21-7,21-9,Ann|,3-21,Bob",
        ",Bob,Cy|Ann,21-7,21-9|Bob,,3-21",
        "#,Name,1,2,3,Won|1,Ann,X,21-7,21-9,2|2,Bob,7-21,X,3-21,0|3,Cy,9-21,21-3,X,1",
        "v,Ann,Bob,Cy|Ann,-,21,21|Bob,7,-,3|Cy,9,21,-",
    ],
)
def test_cross_tables(table):
    assert said(table) == "Ann beat Bob 21-7; Ann beat Cy 21-9; Cy beat Bob 21-3"


def test_a_cross_table_whose_cells_differ_is_asked_about():
    table = ",Ann,Bob|Ann,X,21-7|Bob,21-9,X"
    question = asked(table)
    assert (question.topic, question.line, question.column) == ("mirror", 3, 2)
    assert said(table, mirror="two-games") == "Ann beat Bob 21-7; Bob beat Ann 21-9"
    with pytest.raises(TableError, match=r"3:2: .* put the row's own score first"):
        read(table, mirror="same-game")


@pytest.mark.parametrize(
    ("table", "readings"),
    [
        ("Away,Home,Score|Ann,Bob,21-7", {"Ann beat Bob 21-7", "Bob beat Ann 21-7"}),
        ("Away,Home,Score 1,Score 2|Ann,Bob,21,7", {"Ann beat Bob 21-7", "Bob beat Ann 21-7"}),
        ("Player 1,Player 2,Result|Ann,Bob,W", {"Ann beat Bob", "Bob beat Ann"}),
        ("Player 1,Player 2,Hävisi|Ann,Bob,Ann", {"Ann beat Bob", "Bob beat Ann"}),
        ("Team 1,Team 2,Score|Salt & Pepper,Aces,21-7", {"Salt & Pepper beat Aces 21-7"}),
        (
            "Planned,Moved,Winner,Loser|2025-03-04,2025-03-11,Ann,Bob",
            {"Ann beat Bob on 4 March 2025", "Ann beat Bob on 11 March 2025"},
        ),
    ],
)
def test_a_doubt_is_a_question_whose_choices_are_roles(table, readings):
    question = asked(table)
    assert question.topic == "roles"
    assert {said(table, roles=choice) for choice in question.choices} == readings


@pytest.mark.parametrize(
    ("table", "roles", "message"),
    [
        ("A,B,Winner|Ann,Bob,Di", None, "2:3: the winner 'Di' is neither 'Ann' nor 'Bob'"),
        ("A,B,Winner,Score|Ann Lee,Ann Ng,Ann,21-7", None, "2:3: the winner 'Ann' is neither"),
        ("A,B,Winner,Loser|Ann,Bob,Ann,Ann", None, "2:4: 'Ann' does not fit the rest"),
        ("A,B,Score A,Score B,Winner|Ann,Bob,21,7,Bob", None, "2:3: the score 21-7 does not fit"),
        ("A,B,Winner|Ann,,Ann", None, "2:2: this game has a winner, but a name is missing"),
        ("Winner,Loser|Ann,Bob|Loser,Winner|Ann,Bob", None, "3:1: the columns change their order"),
        ("Date,Winner,Loser|2042-01-01,Ann,Bob", None, "2:1: 1 January 2042 is in the future"),
        (",Al,Bobb|Al,,21-7|Bob,7-21,", None, "1:3: it is not clear who 'Bobb' is"),
        ("Ann,Bob,21,7", "player-a,skip,score-a,score-b", "1:1: a game needs both sides"),
        ("Ann,Bob,21,7", "player-a,player-b,score-a", "1:1: each score-a needs its score-b"),
        ("Ann,Bob,21-7", "player-a,player-b,score,date", "1:1: there are 4 roles for 3 columns"),
    ],
)
def test_a_refusal_names_the_cell_and_carries_the_table(table, roles, message):
    with pytest.raises(TableError) as caught:
        read(table, roles=roles)
    assert str(caught.value).startswith(f"r.csv:{message}")
    assert caught.value.reading.rows[0] == (1, table.split("|")[0].split(","))


def test_roles_overrule_the_headings():
    table = "Home,Away,Home score,Away score|Ann,Bob,21,7"
    assert said(table, roles="player-a,player-b,score-b,score-a") == "Bob beat Ann 21-7"
    two_rows = "Peli,Nimi,Pisteet|1,Ann,21|1,Bob,7|2,Cy,3|,Di,21"
    assert said(two_rows, roles="game,player-a,score-a") == "Ann beat Bob 21-7; Di beat Cy 21-3"
    words = "Voitti,Hävisi|Ann,Bob"
    assert asked(words, roles="winner,loser").topic == "header"
    assert said(words, roles="winner,loser", header=1) == "Ann beat Bob"


def test_a_date_written_once_a_night():
    assert days("", "2025-03-04", "", "-", "") == [None, "2025-03-04", "2025-03-04", None, None]
    both = "Ann beat Bob on 4 March 2025; Cy beat Di on 11 March 2025"
    assert said("Winner,Loser|Tuesday 4 March 2025|Ann,Bob|Week 2 - 11 March|Cy,Di") == both
    assert said("4. März 2025|Winner,Loser|Ann,Bob|March 11, 2025|Winner,Loser|Cy,Di") == both
    assert said("4 March 2025|Ann beat Bob|Cy beat Di on 11 March") == both


def test_the_day_of_play_is_not_the_day_that_a_form_was_sent():
    table = "Timestamp,Match date,Winner,Loser|3/25/2025 09:10:00,3/18/2025,Ann,Bob"
    assert said(table) == "Ann beat Bob on 18 March 2025"


def test_a_missing_year_is_asked_for_only_when_it_is_needed():
    table = "20-Dec,Ann,Bob,7,21|,Ann,Cy,21,9|3-Jan,Ann,Di,21,3"
    assert next(iter(asked(table).choices.items())) == (
        "2025",
        "from 20 December 2025 to 3 January 2026",
    )
    assert said(table, today=None) == "Bob beat Ann 21-7; Ann beat Cy 21-9; Ann beat Di 21-3"
    assert days("30-12", "6 Jan 2025", "13-01") == ["2024-12-30", "2025-01-06", "2025-01-13"]
    assert said("Year,Date,Winner,Loser|2024,16-08,Ann,Bob") == "Ann beat Bob on 16 August 2024"


@pytest.mark.parametrize(
    ("written", "years"),
    [
        ("4 Mar,7 Oct", [2024, 2024]),
        ("7 Oct,4 Mar", [2024, 2025]),
        ("6 Jan,30 Dec,23 Dec", [2024, 2023, 2023]),
        ("2 Sep,2 Dec,25 Nov,3 Feb,2 Jun,1 Sep", [2024, 2024, 2024, 2025, 2025, 2025]),
    ],
)
def test_years_turn_at_new_year(written, years):
    assert [int(day[:4]) for day in days(*written.split(","), year=2024)] == years


def test_a_long_log_in_no_order_needs_its_years():
    with pytest.raises(TableError, match="5:1: '2 Jun' is out of order and has no year"):
        days("6 Jan", "7 Apr", "1 Sep", "2 Jun", "6 Oct", year=2024)


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("Joueur;Adversaire;Contre;Pour|Ann;Bob;7;21", "whose score is in 'Contre'"),
        ("Thuis;Uit;Uitkomst|Ann;Bob;21-7", "whose score comes first"),
        ("Heim;Gast;Woche;Tisch|Ann;Bob;1;7|Cy;Di;2;7", "whose score is in 'Woche'"),
        ("Heim;Gast;Uhrzeit|Ann;Bob;19:15|Cy;Di;19:45", "where the scores are"),
        ("Name;Opponent;Tulos;Score|Ann;Bob;hyvä;21-7|Cy;Di;ei;21-9|Ed;Bob;ei;21-3", "'Tulos'"),
    ],
)
def test_words_that_are_not_understood_and_may_matter_are_asked_about(table, problem):
    assert problem in asked(table).message


def test_partners_under_unknown_headings_may_stand_apart():
    table = "Heim 1;Gast 1;Heim 2;Gast 2;Ergebnis|Ann;Bob;Cy;Di;21:7"
    assert {said(table, roles=roles) for roles in asked(table).choices} == {
        "Ann & Cy beat Bob & Di 21-7",
        "Ann & Bob beat Cy & Di 21-7",
        "Ann & Di beat Bob & Cy 21-7",
    }
    assert said("Heim;Gast;Ergebnis|Ann und Cy;Bob und Di;21:7") == "Ann & Cy beat Bob & Di 21-7"


def test_won_and_lost_in_other_words():
    verbs = "Player,Result,Opponent,Score|Bob,lost to,Ann,21-7|Cy,lost to,Di,21-9"
    assert said(verbs) == "Ann beat Bob 21-7; Di beat Cy 21-9"
    table = "Joueur;Adversaire;Résultat;Score|Ann;Bob;V;21-7|Ann;Cy;D;21-9"
    roles = "player-a,player-b,result-a,score-winner-first"
    assert said(table, roles=roles) == "Ann beat Bob 21-7; Cy beat Ann 21-9"
    assert {said(table, roles=roles) for roles in asked(table).choices} == {
        "Ann beat Bob 21-7; Cy beat Ann 21-9",
        "Bob beat Ann 21-7; Ann beat Cy 21-9",
    }


def test_a_match_in_one_cell():
    games = "Ann beat Bob 21-8; Bob beat Ann 21-15; Ann beat Bob 21-19"
    assert said("Winner;Loser;Score|Ann;Bob;21-8, 15-21, 21-19") == games
    assert said("Home;Away;Score|Bob;Ann;8-21 21-15 19-21") == games


def test_a_log_with_every_game_from_both_sides():
    table = "Player,Opponent,For,Against|Ann,Bob,21,7|Ann,Cy,9,21|Bob,Ann,7,21|Cy,Ann,21,9"
    assert asked(table).topic == "mirror"
    assert said(table, mirror="same-game") == "Ann beat Bob 21-7; Cy beat Ann 21-9"
    assert len(read(table, mirror="two-games").games) == 4
    assert len(read(table + "|Bob,Cy,21,3").games) == 5


def test_a_form_with_no_other_date_is_dated_by_its_stamp():
    table = "ID,Start time,Completion time,Winner,Loser|1,3/18/25 20:11,3/18/25 20:12,Ann,Bob"
    assert said(table) == "Ann beat Bob on 18 March 2025"
