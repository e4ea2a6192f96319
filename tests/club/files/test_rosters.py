"""A roster in any layout gives its players and teams, or a question. It is never misread."""

import csv
import io
import random

import pytest

from chalker.club.files.questions import Answers, QuestionError, TableError
from chalker.club.files.roles import ROSTER_ROLES, typed_roles
from chalker.club.files.roster import NotARosterError, scan_roster

SENT = "3/14/2025 9:00:00"
MICROSOFT = ["ID", "Start time", "Completion time", "Email", "Name"]
NOBODY = [
    *("", "N/A", "n.a.", "TBD", "T.B.D.", "-", "—", "?", "none", "No", "need one", "(solo)"),
    *("No partner yet", "Looking for a partner", "I don’t have one", "Please assign me one!"),
]


def read(content, roles=None, header=None):
    answers = Answers(roles=roles and typed_roles(roles, ROSTER_ROLES), header=header)
    return [
        f"{entry.team}: " * bool(entry.team) + "+".join(entry.players)
        for entry in scan_roster(content, "r", answers).entries
    ]


def google(questions, *answers):
    return "\n".join([f"Timestamp,{questions}", *(f"{SENT},{row}" for row in answers)])


def microsoft(questions, *answers):
    rows = (f"{n},{SENT},{SENT},{row}" for n, row in enumerate(answers, 1))
    return "\n".join([",".join([*MICROSOFT, questions]), *rows])


TEAMS = ["Aces: Ann+Cy", "Salt & Pepper: Bob+Di"]
READ = [
    (microsoft("Your name", "anonymous,,Ann", "anonymous,,Bob"), ["Ann", "Bob"]),
    (microsoft("Name2", "a@x.org,Ann Lee,Annie", "b@x.org,Bob Ng,"), ["Annie", "Bob Ng"]),
    (microsoft("Name2,Partner", "anonymous,,Ann,Cy"), ["Ann+Cy"]),
    (microsoft("Partner", "a@x.org,Ann Lee,Cy"), ["Ann Lee+Cy"]),
    (microsoft("Drink", "a@x.org,Ann Lee,Tea"), ["Ann Lee"]),
    (microsoft("Hoe heet je?", "anonymous,,Ann", "b@x.org,Bob Ng,Bob"), ["Ann", "Bob"]),
    (microsoft("Team name", "anonymous,,Kings & Co"), ["Kings & Co"]),
    (microsoft("Team name,Player 1,Player 2", "z@x.org,Zed,Aces,Ann,Cy"), TEAMS[:1]),
    (f"{SENT},Ann\n{SENT},Bob", ["Ann", "Bob"]),
    ("Name,Name2\nAnn Lee,Ann\nBob Ng,Bob", ["Ann", "Bob"]),
    ("Name 1,Name 2\nAnn Lee,Cy Lee", ["Ann Lee+Cy Lee"]),
    ("Zeitstempel,Wie heißt du?\n14.03.2025 09:00:00,Ann", ["Ann"]),
    (google("What name should the bracket show?,Drink", "Ann,Tea"), ["Ann"]),
    (google("Your name,Team name,Who else is on your team?", "Ann,Aces,Cy"), TEAMS[:1]),
    (google("Name,Partner", "Ann,TBD", "Bob,Di", "Ann,Cy"), ["Ann+Cy", "Bob+Di"]),
    ("Name,Partner\nAnn,Bob\nBob,Ann", ["Ann+Bob"]),
    ('Team,Captain,Members\nAces,Ann,"Ann, Cy"\nSalt & Pepper,Bob,Di', TEAMS),
    ("Team,Name\nAces,Ann\n,Cy\nSalt & Pepper,Bob\n,Di", TEAMS),
    ("Aces: Ann & Cy\nSalt & Pepper (Bob and Di)", TEAMS),
    ("Team,Captain\nAces,Ann", ["Aces: Ann"]),
    ("Team\nNuts and Bolts\nAces\nSalt & Pepper", ["Nuts and Bolts", "Aces", "Salt & Pepper"]),
    ("Team name\nSalt & Pepper\nRock & Roll", ["Salt & Pepper", "Rock & Roll"]),
    ("Team\nAnn & Cy\nBob & Di", ["Ann+Cy", "Bob+Di"]),
    ("Ann & TBD\nBob (needs a partner)\nCy &\nDi (Jr)", ["Ann", "Bob", "Cy", "Di (Jr)"]),
    ('Name,Team\n"Lee, Ann",Reds\n"Ng, Cy",Blues', ["Lee, Ann", "Ng, Cy"]),
    ("First,Last\nLi,Na\nHan,Solo", ["Li Na", "Han Solo"]),
    (
        "Na\nX\nGary Player\nOpen 24-7\nSpy vs Spy",
        ["Na", "X", "Gary Player", "Open 24-7", "Spy vs Spy"],
    ),
    ("Name,Team,Points 1,Points 2,Record\nAnn,Reds,4,5,2-1", ["Ann"]),
]


@pytest.mark.parametrize(("content", "entries"), READ, ids=lambda value: str(value)[-40:])
def test_what_is_read_with_no_question(content, entries):
    assert read(content) == entries


def test_whatever_stands_for_no_partner():
    content = "Name,Partner\n" + "".join(f"P{n},{text}\n" for n, text in enumerate(NOBODY))
    assert read(content) == [f"P{n}" for n in range(len(NOBODY))]


def test_a_form_that_is_sent_again_is_said_to_be():
    found = scan_roster(google("Email,Name", "a@x.org,Ann", "b@x.org,Bob", "a@x.org,Ann"), "r")
    assert found.skipped == [(2, "'Ann' sent the form again, in row 4")]


ASKED = [
    ("Team\nNuts & Bolts\nSalt & Pepper", "a team's name", ["Nuts & Bolts", "Salt & Pepper"]),
    ("Team\nAnn and Cy", "two players", ["Ann+Cy"]),
    ('Name\n"Ann Lee, Cy Ng"', "two players", ["Ann Lee+Cy Ng"]),
    ("Ann,Lee\nBob,Ng", "a first name and a surname", ["Ann Lee", "Bob Ng"]),
    ("Aces,Ann,Cy\nSalt & Pepper,Bob,Di", "a team and its two players", TEAMS),
    ("Aces,Ann & Cy\nSalt & Pepper,Bob & Di", "a team and its players", TEAMS),
    ("Team,Pitcher A,Pitcher B\nAces,Ann,Cy", "they are", TEAMS[:1]),
    (
        "Team,Player 1,Player 2,Player 3,Player 4,Player 5\nAces,Ann,Cy,Ed,Flo,Gus",
        "read only the teams' names",
        ["Aces"],
    ),
    (google("Name,Who will you play with?", "Ann,Cy"), "they are", ["Ann+Cy"]),
    (google("Name,Are you coming?", "Ann,Yes", "Bob,No"), "leave out those who said no", ["Ann"]),
    ("Ann,none given\nBob,b@x.org\nCy,c@x.org\nDi,d@x.org", "a name", ["Ann", "Bob", "Cy", "Di"]),
    ("Crown Inn\n\nAnn\nBob\nCy", "a title", ["Ann", "Bob", "Cy"]),
]


@pytest.mark.parametrize(("content", "means", "entries"), ASKED, ids=lambda value: str(value)[:30])
def test_a_doubt_is_asked_about_and_an_answer_settles_it(content, means, entries):
    with pytest.raises(QuestionError) as asked:
        read(content)
    question = asked.value
    answer = next(value for value, words in question.choices.items() if words == means)
    if question.topic == "header":
        assert read(content, header=int(answer)) == entries
    else:
        assert read(content, answer, question.reading.header or 0) == entries


def test_roles_alone_do_not_say_whether_the_first_row_is_headings():
    content = "Osoba,Kolega\nAnn,Cy"
    with pytest.raises(QuestionError, match="'Osoba' could be a heading or a name"):
        read(content, "player,partner")
    assert read(content, "player,partner", 1) == ["Ann+Cy"]


@pytest.mark.parametrize(
    ("content", "roles", "message"),
    [
        ("Name,Partner\nAnn,Bob if he comes", None, "2:2: 'Bob if he comes' could be a partner or"),
        ("Name,Partner\nAnn,Bob?", None, "2:2: 'Bob?' could be a partner or"),
        (
            google("Email,Name", "a@x.org,Ann", "b@x.org,Ann"),
            None,
            "3:1: 'Ann' is already in row 2",
        ),
        ('Team,Members\nAces,"Ann, Bob, Cy, Di, Ed"', None, "2:2: this row names 5 players"),
        ("Name,Phone\nAnn,555 010 9999", "skip,player", "2:2: '555 010 9999' is not a name"),
        ("Name,Seed\nAnn,1", "skip,seed", "1:1: no column has the role player"),
        ("Name,Seed\nAnn,1", "team,team", "1:2: only one column can have the role team"),
        ("Name\nAnn", "player,seed", "1:1: there are 2 roles for 1 column"),
    ],
)
def test_a_refusal_has_its_place_and_the_table(content, roles, message):
    with pytest.raises(TableError) as refused:
        read(content, roles)
    assert str(refused.value).startswith(f"r:{message}")
    assert refused.value.reading.rows[0][0] == 1


@pytest.mark.parametrize(
    "content",
    [
        *("Pat 21-7 Quin", "Pat 21, Quin 7", "Pat beat Quin", "Pat v Quin, 21-7"),
        *("Pat & Al 21:7 Quin & Bo", "Pat,Quin,21,7", "Pat,Quin,21-7", "Winner,Loser\nPat,Quin"),
        "Name\nPat beat Quin 21-7",
        "Ann\nBob\nCy\nPat 21-7 Quin",
        "Player A,Player B,Score A,Score B\nPat,Quin,21,7",
        "Player 1,Player 2,Game 1,Game 2\nPat,Quin,21-3,21-9",
    ],
)
def test_results_are_not_a_roster(content):
    with pytest.raises(NotARosterError):
        read(content)


FIRST = ["Ann", "Bob", "Cy", "Zoë", "Mary Jo", "Will", "Andy", "Li", "Sandy", "Émile", "Noa", "Tad"]
LAST = ["Lee", "O'Hara", "van Dyke", "Núñez", "Ng", "Smith-Ray", "Anders"]
TEAM_NAMES = ["Aces", "Nuts and Bolts", "Salt & Pepper", "R&B", "Hole, Inc.", "The A Team"]
HEADINGS = {
    "player": ["Name", "PLAYER", "Full name", "What is your name?", "Your name (first and last)"],
    "partner": [
        "Partner",
        "Partner's name",
        "Who is your partner? Leave it empty if you have none",
    ],
    "members": ["Team members", "Players", "Who is on your team?", "Names of both players"],
    "team": ["Team", "Team name", "What is your team's name?"],
    "rating": ["Rating", "Elo"],
}
HALVES = {
    "player": ("First name", "Last name"),
    "partner": ("Partner first name", "Partner's surname"),
}
UNREAD = {
    "Emergency contact name": lambda n: f"Kin {FIRST[n]}",
    "Partner's email": lambda n: f"p{n}@x.org",
    "Paid?": lambda n: ["Yes", "No"][n % 2],
    "T-shirt size": lambda n: "SML"[n % 3],
    "Phone": lambda n: f"555 010 99{n:02}",
}


def a_roster(lot):
    """Its columns as (heading, role, cells), and the entries that they hold."""
    size, shape = lot.randint(2, 6), lot.choice(["singles", "partners", "one cell"])
    people = [(first, lot.choice(LAST)) for first in lot.sample(FIRST, size * 2)]
    own, partners = people[:size], [None if shape == "singles" else one for one in people[size:]]
    columns = []

    def add(role, cells):
        columns.append((lot.choice(HEADINGS[role]), role, cells))

    def add_names(role, surname, names):
        if lot.random() < 0.7:
            add(role, [" ".join(name) if name else lot.choice(NOBODY) for name in names])
            return
        for half, its_role in enumerate((role, surname)):
            columns.append((HALVES[role][half], its_role, [n[half] if n else "" for n in names]))

    if shape == "one cell":
        mark = lot.choice([", ", " & ", " and ", "; ", " / ", "\n"])
        add("members", [mark.join(map(" ".join, pair)) for pair in zip(own, partners, strict=True)])
    else:
        add_names("player", "surname", own)
    if shape == "partners":
        partners[1:] = [one if lot.random() < 0.6 else None for one in partners[1:]]
        add_names("partner", "partner-surname", partners)
    teams, ratings = [None] * size, [None] * size
    if shape != "singles" and lot.random() < 0.7:
        add("team", teams := lot.sample(TEAM_NAMES, size))
    if lot.random() < 0.4:
        add("rating", ratings := [lot.randint(900, 2100) for _ in range(size)])
    for heading in lot.sample(list(UNREAD), lot.randint(0, 3)):
        columns.append((heading, "skip", [UNREAD[heading](n) for n in range(size)]))
    lot.shuffle(columns)
    stamps = [SENT] * size
    if (form := lot.choice([None, "google", "microsoft"])) == "google":
        columns.insert(0, ("Timestamp", "sent", stamps))
    elif form:
        senders = lot.choice(
            [[("anonymous", "")] * size, [(f"{n}@x.org", f"Acct {LAST[n]}") for n in range(size)]]
        )
        added = [range(1, size + 1), stamps, stamps, *zip(*senders, strict=True)]
        columns = [("Name2" if heading == "Name" else heading, *rest) for heading, *rest in columns]
        columns[:0] = zip(MICROSOFT, ["skip"] * 5, added, strict=True)
    players = [
        tuple(" ".join(one) for one in pair if one) for pair in zip(own, partners, strict=True)
    ]
    return columns, list(zip(players, teams, ratings, strict=True))


def saved(lot, headings, columns):
    rows = [headings, *zip(*(cells for *_, cells in columns), strict=True)]
    csv.writer(
        text := io.StringIO(), delimiter=lot.choice(",;\t"), quoting=csv.QUOTE_ALL
    ).writerows(rows)
    return text.getvalue()


def test_random_layouts_read_back_and_roles_read_them_in_any_language():
    def entries(content, **answers):
        return [entry[:3] for entry in scan_roster(content, "r", Answers(**answers)).entries]

    for seed in range(200):
        columns, expected = a_roster(lot := random.Random(seed))
        headings, roles, _ = zip(*columns, strict=True)
        content = lot.choice(["", "Spring league\n\n"]) + saved(lot, headings, columns)
        found = scan_roster(content, "r")
        assert [entry[:3] for entry in found.entries] == expected, content
        assert entries(content, roles=found.reading.roles, header=found.reading.header) == expected
        foreign = saved(
            lot, [f"Στήλη {letter}" for letter in "αβγδεζηθικλμνξοπ"[: len(roles)]], columns
        )
        assert entries(foreign, roles=roles, header=1) == expected, foreign


@pytest.mark.parametrize(
    "text",
    [
        "Name;Bezahlt\nAnn;5\nBob;5\nSumme;10",
        "Name\nAnn\nBob\n\n2 players",
        "Name\nAnn\nBob\n\nWaiting list\nCy",
        "Who's in?\n1. Ann\n2. Bob\n3.\n4.",
    ],
)
def test_what_stands_round_a_list_is_nobody(text):
    assert read(text) == ["Ann", "Bob"]


def test_those_who_withdrew_are_asked_about():
    text = "Name,Status\nAnn,Paid\nBob,Withdrawn"
    with pytest.raises(QuestionError) as caught:
        read(text)
    assert [read(text, roles) for roles in caught.value.choices] == [["Ann"], ["Ann", "Bob"]]


def test_two_lists_on_a_page_are_not_taken_for_partners():
    with pytest.raises(QuestionError, match="partners or two lists"):
        read("Name,Paid,,Name,Paid\nAnn,y,,Cy,y\nBob,y,,Di,n")


@pytest.mark.parametrize(
    "text",
    [
        ",Ann,Bob,Cy\nAnn,,21-7,21-9\nBob,,,21-3\nCy,,,",
        "vs,Ann,Bob,Cy\nAnn,,W,L\nBob,L,,W\nCy,W,L,",
        "Joueur;Adversaire;Score\nAnn;Bob;21-7\nBob;Ann;21-9",
    ],
)
def test_players_who_meet_are_no_roster(text):
    with pytest.raises(NotARosterError):
        read(text)
