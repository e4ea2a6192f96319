"""Known games, written in a random layout that a careful person could read."""

import csv
import io
import random
from datetime import date, timedelta
from typing import NamedTuple

PEOPLE = [
    "Mara Quill",
    "Otis Fenn",
    "Pia Roth",
    "Ugo Vane",
    "Zoë Núñez",
    "Di O'Hara",
    "李 明",
    "Vi",
]
# Each side's word, and the words for a player, a score and the winner.
WORDS = [
    *(
        (a, b, "player", score, "winner")
        for a, b in [
            *(("A", "B"), ("1", "2"), ("home", "away"), ("home", "visitor"), ("host", "guest")),
            *(("red", "blue"), ("red", "yellow"), ("green", "blue"), ("black", "white")),
            *(("north", "south"), ("left", "right"), ("challenger", "defender")),
        ]
        for score in ("score", "points")
    ),
    ("Heim", "Gast", "Spieler", "Punkte", "Sieger"),
    ("Local", "Visitante", "Jugador", "Tantos", "Ganador"),
    ("Koti", "Vieras", "Pelaaja", "Pisteet", "Voittaja"),
    ("1", "2", "Pelaaja", "Pisteet", "Voittaja"),
    ("Хозяева", "Гости", "Игрок", "Очки", "Победитель"),
    ("主队", "客队", "选手", "得分", "胜者"),
]
JOINS = ["{kind} {side}", "{side} {kind}", "{kind}_{side}", "{kind} ({side})"]
DATES = [
    "%Y-%m-%d",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d.%m.%y",
    "%d %b %Y",
    "%A, %B %d, %Y",
    "%d-%b",
    "%d/%m",
]
OUTCOMES = [
    "sided",
    "sided",
    "beside",
    "both",
    "winner first",
    "winner",
    "marks",
    "ranked",
    "games",
]


class Game(NamedTuple):
    winners: tuple
    losers: tuple
    score: tuple | None  # the winners' first
    day: date | None


class Layout(NamedTuple):
    text: str
    games: list
    answers: dict  # all that the file might leave open, but for its columns
    roles: tuple
    header: int


def written(seed):
    rng = random.Random(seed)
    *side_words, player, score, winner = rng.choice(WORDS)
    outcome, join = rng.choice(OUTCOMES), rng.choice(JOINS)
    headed, doubles = rng.random() < 0.85, rng.random() < 0.25
    spelling = rng.choice([None, None, None, *DATES])
    mark = rng.choice(["-", "–", ":", " - ", " to "])

    rows = []  # each has two sides, its games' scores with A's first, and its day
    day = date(2024, rng.randint(1, 12), rng.randint(1, 28))
    for _ in range(rng.choice([1, 2, 3, 5, 12])):
        people = rng.sample(PEOPLE, 4)
        sides = (people[:2], people[2:]) if doubles else (people[:1], people[2:3])
        won = rng.randrange(2)
        winners = rng.choice([[0, 0], [0, 1, 0], [1, 0, 0]]) if outcome == "games" else [0]
        scores = [(21, rng.randrange(20))[:: -1 if n != won else 1] for n in winners]
        day += timedelta(rng.choice([0, 0, 7]))
        rows.append((sides, scores, won, day))

    def column(heading, role, cell):
        return [(heading, role, [cell(*row) for row in rows])]

    def named(kind, side):
        return join.format(kind=kind, side=side_words[side])

    bare, apart = len(side_words[0]) > 1 and rng.random() < 0.5, doubles and rng.random() < 0.5

    def players(side):
        heading = side_words[side] if bare else named(player, side)
        role = f"player-{'ab'[side]}"
        if outcome == "ranked":
            heading, role = ("Winner", "Loser")[side], ("winner", "loser")[side]

        def of(sides, won):
            return sides[side ^ won if outcome == "ranked" else side]

        if not apart:
            return column(heading, role, lambda sides, _, won, __: " & ".join(of(sides, won)))
        headings = [heading, f"{heading} partner"]
        if outcome != "ranked" and len(side_words[0]) > 1:
            headings = [f"{side_words[side]} {n}" for n in "12"]
        return [
            (headings[n], role, [of(sides, won)[n] for sides, _, won, _ in rows]) for n in (0, 1)
        ]

    def points(side, heading):
        return column(heading, f"score-{'ab'[side]}", lambda _, scores, *__: scores[0][side])

    def pair(scores, n, first):
        return mark.join(map(str, scores[n][:: -1 if first else 1])) if n < len(scores) else ""

    left = rng.randrange(2) if headed else 0
    names = [players(left), players(1 - left)]
    both = ("score", "score-b-first")[left]
    who = column(winner, "winner", lambda sides, _, won, __: " & ".join(sides[won]))
    free = []  # columns that may stand anywhere
    if outcome == "sided" and headed:
        blocks, free = names, [points(side, named(score, side)) for side in (0, 1)]
    elif outcome in ("sided", "beside"):
        x, y = points(left, score), points(1 - left, score)
        a, b = names
        blocks = rng.choice([[a, x, b, y], [a, x, y, b], [x, a, y, b], [x, a, b, y], [a, b, x, y]])
    elif outcome == "both":
        blocks = names.copy()
        cell = column(score, both, lambda _, scores, *__: pair(scores, 0, left))
        blocks.insert(rng.randrange(3), cell)
    elif outcome == "games":
        blocks = names + [
            [(f"Game {n + 1}", both, [pair(row[1], n, left) for row in rows])] for n in range(3)
        ]
    elif outcome == "marks":
        cell = column("W/L", f"result-{'ab'[left]}", lambda *row: "WL"[row[2] ^ left])
        blocks = [names[0], cell, names[1]]
    else:
        high = column(score, "score-winner-first", lambda _, scores, won, __: pair(scores, 0, won))
        blocks = names + ([] if outcome == "ranked" else [who])
        if outcome == "winner first" or (outcome == "ranked" and rng.random() < 0.5):
            blocks.append(high)
    if outcome in ("sided", "beside", "both", "games") and rng.random() < 0.3:
        free.append(who)

    dates = []
    if spelling:
        days = [row[3] for row in rows]
        once = rng.random() < 0.3
        cells = [
            "" if once and n and days[n - 1] == d else f"{d:{spelling}}" for n, d in enumerate(days)
        ]
        dates = [(rng.choice(["Date", "Datum", "Played on", "Päivä"]), "date", cells)]
    extras = [
        column("Table", "skip", lambda *_: rng.randint(1, 4)),
        column("Notes", "skip", lambda *_: rng.choice(["", "", "close one", "windy, cold"])),
        column("Venue", "skip", lambda *_: rng.choice(["Crown Inn", "The Barn"])),
        column("Time", "skip", lambda *_: rng.choice(["19:00", "19:30", "20:00"])),
        column("Referee", "skip", lambda *_: rng.choice(["Al", "Bea"])),
        column("Kenttä", "skip", lambda *_: rng.randint(1, 9)),
        [("#", "skip", list(range(1, len(rows) + 1)))],
    ]
    for block in [*free, dates, *rng.sample(extras, rng.choice([0, 0, 1, 2]))]:
        # A score that is told only by its place keeps that place.
        anywhere = headed and outcome not in ("beside", "marks")
        blocks.insert(
            rng.randint(0, len(blocks)) if anywhere else rng.choice([0, len(blocks)]), block
        )
    headings, roles, cells = zip(*(one for block in blocks for one in block), strict=True)

    title = headed and rng.random() < 0.2
    case = rng.choice([str, str.upper, str.title])
    out = io.StringIO()
    writer = csv.writer(out, delimiter=rng.choice(",,;\t|"))
    writer.writerows([["Tuesday league"], []] * title + [map(case, headings)] * headed)
    writer.writerows(zip(*cells, strict=True))

    scored = any("score" in role for role in roles)
    games = [
        Game(
            tuple(sorted(sides[b > a])),
            tuple(sorted(sides[a > b])),
            (max(a, b), min(a, b)) if scored else None,
            day if spelling else None,
        )
        for sides, scores, _, day in rows
        for a, b in scores
    ]
    order = "month-first" if (spelling or "").startswith("%m") else "day-first"
    answers = {"dates": order, "year": rows[0][3].year}
    return Layout(out.getvalue(), games, answers, roles, headed + 2 * title)


def as_known(played):
    """A game that was read, to set against one that was written."""
    winners, losers = (tuple(sorted(played.sides[n ^ (played.winner or 0)])) for n in (0, 1))
    score = played.score and (played.score[played.winner or 0], played.score[not played.winner])
    return Game(winners, losers, score, played.day)
