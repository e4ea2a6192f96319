import pytest

from chalker.club.files.teams import read_teams
from chalker.referee.errors import ChalkerError


def seen(content):
    return [(t.name, t.players, t.captain) for t in read_teams(content).teams]


def test_a_venue_and_a_division_are_one_however_they_are_typed():
    found = read_teams(
        b"Winter league\n\nTeam Name;Home venue;No. of tables;Div\n"
        b"Ringers;The Anchor;;North\nLeaners;the  anchor.;2;north\n"
        b"Hangers;;;South\nSliders;Elks;;\n"
    )
    assert [(t.venue, t.division) for t in found.teams] == [
        ("The Anchor", "North"),
        ("The Anchor", "North"),
        (None, "South"),
        ("Elks", None),
    ]
    assert found.venues == {"The Anchor": 2, "Elks": 1}


@pytest.mark.parametrize(
    "content",
    [
        'team,players,captain\nR & B,"Ann, Bob",ann\nLeaners,Cy,',
        "Team,Player 1,Player 2,Team captain\nR & B,Ann,Bob,Ann\nLeaners,Cy,,",
        "team,name,captain\nR & B,Ann,yes\n,Bob,\nLeaners,Cy,no",
        "team,player,captain\nR & B,Ann,x\nLeaners,Cy,\nr & b,Bob,",
    ],
)
def test_rosters_in_any_layout(content):
    assert seen(content) == [("R & B", ["Ann", "Bob"], "Ann"), ("Leaners", ["Cy"], None)]


@pytest.mark.parametrize("kind", [str, str.encode])
def test_typed_lines(kind):
    assert seen(kind("Ringers: Ann Lee, Bob\nLeaners: Cy\nHangers")) == [
        ("Ringers", ["Ann Lee", "Bob"], None),
        ("Leaners", ["Cy"], None),
        ("Hangers", [], None),
    ]


@pytest.mark.parametrize("names", [["Team 1", "Team 2"], ["Ringers", "The Team", "Leaners"]])
def test_a_bare_list_loses_no_team_to_a_heading(names):
    assert [name for name, _, _ in seen("\n".join(names))] == names


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("team\nRingers\nringers", "3:1: 'ringers' is in row 2 too"),
        ("team,venue,tables\nA,Elks,1\nB,Elks,2", "3:3: 'Elks' has 2 here and 1"),
        ("team,venue,tables\nA,Elks,0", "2:3: '0' is not a number of tables"),
        ("team,venue\nA,Elks\n,Elks", "3:1: this row has no team"),
        ("A,Elks\nB,Elks", "1:1: no column is headed 'team'"),
        ("team,venue", "no teams"),
    ],
)
def test_a_fault_is_named_with_its_place(content, words):
    with pytest.raises(ChalkerError, match=words):
        read_teams(content)
