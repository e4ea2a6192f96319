import io
import itertools

import pytest

import chalker
from chalker import IllegalPlayError, NotationError, SetupError
from chalker.referee import limits
from chalker.referee.sheet.lines import Decoder
from chalker.referee.sheet.reader import scan_file

CLEAN = """rules: washers-stepoff
players: Zoë Lee vs Player 2
start: 16 18
first: B

B: 0 x 1  A: 0 B1+3 0
"""
W, K = "rules: washers-classic\n", "rules: knock-off\n"


def scan(text):
    return list(chalker.scan_games(io.BytesIO(text.encode())))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("rules: washers-stepoff", "RULES :\tWashers Step-Off  # as at the club"),
        (" vs ", " v "),
        (" vs ", "  VS. "),
        ("Zoë Lee", '"Zoë Lee"'),
        ("Zoë Lee", "Zoe\u0308   Lee"),
        ("16 18", "16-18"),
        ("16 18", "16 – 18"),
        ("16 18", "16, 18"),
        ("first: B", "first: blue"),
        ("first: B", "first: player 2 # won the toss"),
        ("B: 0 x 1", "b:miss,X;1,"),
        ("B: 0 x 1", "- x\n\n1"),
        ("B: 0 x 1", "Player 2 : 0 x 1"),
        ("B: 0 x 1  A:", "Blue: 0 x 1 ZOË  LEE:"),
        ("  A:", " # a note: 5\n\tred:\n"),
        ("B1+3", "b1 + 3"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        (" ", "\u00a0"),
        ("rules", "\ufeffrules"),
    ],
)
def test_as_people_type_it(clean, typed):
    assert clean in CLEAN
    assert chalker.read_sheet(CLEAN.replace(clean, typed)) == chalker.read_sheet(CLEAN)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert chalker.read_sheet(CLEAN.encode(encoding)) == chalker.read_sheet(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Søren", "Иван" * 6, "😀" * 60, "a" + "😀" * 60, "=*" * 40])
def test_wide_text_is_known_whatever_its_names(encoding, name):
    sheet = f"rules: knock-off\nplayers: {name} vs Bob\n"
    assert chalker.read_sheet(sheet.encode(encoding)).teams == (name, "Bob")


def test_an_archive_of_two_encodings_streams_and_says_what_it_guessed():
    sheet = "rules: knock-off\nplayers: Søren vs Bob\n"
    file, decoder = io.BytesIO(sheet.encode() * 1000 + sheet.encode("cp1252")), Decoder()
    games = scan_file(file, None, decoder)
    next(games)
    assert file.tell() < len(file.getvalue()) / 2
    assert decoder.guessed is None
    assert {game.teams[0] for game in games} == {"Søren"}
    assert decoder.guessed == "Windows-1252"


@pytest.mark.parametrize("name", ["klingon", "hex", "punycode", "undefined", "a\0"])
def test_only_an_encoding_of_text_can_be_named(name):
    with pytest.raises(chalker.SetupError, match="no encoding"):
        Decoder(name)


@pytest.mark.parametrize(("named", "line"), [("ascii", 2), ("utf-16", 1)])
def test_text_that_is_not_in_the_named_encoding_is_refused(named, line):
    file = io.BytesIO("rules: knock-off\nplayers: Søren vs Bob\n".encode())
    (error,) = scan_file(file, None, Decoder(named))
    assert (error.line, error.message.split(";")[0]) == (line, f"this line is not {named}")


@pytest.mark.parametrize(
    ("typed", "frame"),
    [
        ("Frame :ah, b3;a2,", "AH B3 A2"),
        ("frame: A3 = B3\tA 2 # close", "A3=B3 A2"),
        ("frame: a@0.50, -3, b @ 7.25,A@.5", "A@0.5,-3 B@7.25 A@0.5"),
        ("frame: –", "-"),
    ],
)
def test_frames_as_people_type_them(typed, frame):
    assert chalker.read_sheet(K + typed).plays == (frame,)


@pytest.mark.parametrize("title", ["Friday night", "Friday night: the final", "5 0 0"])
def test_a_title_line_is_kept(title):
    game = chalker.read_sheet(f"\n{title}\n{CLEAN}")
    assert (game.details["title"], game.plays) == (title, chalker.read_sheet(CLEAN).plays)


def test_an_option_on_the_first_line_is_no_title():
    assert chalker.read_sheet("foul line: 176\n" + K).rules.foul_line == 176


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Henry V vs V Smith", (("Henry V",), ("V Smith",))),
        ('"Tom & Jerry" v "Ann ""Ace"" Lee"', (("Tom & Jerry",), ('Ann "Ace" Lee',))),
        ("Ann&Cy vs Table #1 & O'Neil", (("Ann", "Cy"), ("Table #1", "O'Neil"))),
        ("“Us vs Them” vs Bob", (("Us vs Them",), ("Bob",))),
    ],
)
def test_players(line, players):
    assert chalker.read_sheet(f"{W}players: {line}").players == players


def test_letters_outrank_names():
    assert chalker.read_sheet(W + "players: B vs A\nA: 5 0 0").running == (5, 0)


@pytest.mark.parametrize("name", ["Team #1", "7", "Dr: Who", "Smith, J.", "Frame", "x"])
def test_odd_names_are_labels_too(name):
    game = chalker.read_sheet(f"{W}players: {name} vs Bob\nfirst: {name}\n{name}: 5 0 0 Bob: 1")
    assert game.running == (5, 1)


@pytest.mark.parametrize(
    ("sheet", "kind", "place", "words"),
    [
        ("", NotationError, (1, 1), "no game"),
        ("rules: knokoff", SetupError, (1, 8), "no rule set 'knokoff'; did you mean 'knock-off'?"),
        ("rulse: knock-off", SetupError, (1, 1), "did you mean 'rules'?"),
        ("players: Ann vs Bob\nA: 5", SetupError, (1, 1), "no rules line"),
        (W + "target 15", SetupError, (2, 1), "needs a colon"),
        (W + "venue: The Dog", SetupError, (2, 1), "x-"),
        (W + "bust: 15\nbust: 11", NotationError, (3, 1), "already set on line 2"),
        (W + "bust: overgae", SetupError, (2, 7), "did you mean 'overage'?"),
        (W + "bust: 21", SetupError, (2, 7), "'bust: 21' is not below 'target: 21'"),
        (W + "bust: none\nstep-off: yes", SetupError, (3, 11), "contradicts 'step-off: yes'"),
        (W + "tie: 11\nbust: none", SetupError, (3, 7), "contradicts 'tie: 11'"),
        (W + "holes: 1 3 3", SetupError, (2, 8), "different"),
        (W + "throws: 21", SetupError, (2, 9), "from 1 to 20"),
        (W + "format: 2\ncolour: new", NotationError, (2, 9), "newer"),
        (W + "start: 16", NotationError, (2, 8), "two scores"),
        (W + "players: Ann", NotationError, (2, 10), "two sides"),
        (W + "players: Ann v Bob vs Cy", NotationError, (2, 10), "double quotes"),
        (W + "players: A & B & C & D & E vs F", SetupError, (2, 10), "5 and 1 players"),
        (W + f"players: {'n' * 101} vs Bob", SetupError, (2, 10), "100 characters"),
        (W + "players: Blue vs Red\nred: 5", NotationError, (3, 1), "ambiguous"),
        (W + "players: Ann vs Ann\nfirst: Ann", SetupError, (3, 8), "ambiguous"),
        (W + "players: Ann vs Bob\nAnn: 0 0 0 Bbo: 5", NotationError, (3, 12), "mean 'Bob'?"),
        (W + "players: Ann vs Note\nA: 0 0 0 Note: 5", NotationError, (3, 10), "header key"),
        (W + "A: 5 o", NotationError, (2, 6), "0 for a miss"),
        (W + "A: 000 001", NotationError, (2, 4), "spaces between throws"),
        (W + "players: Nathan vs Bob\nNathan: 5 0 0\nNate: 3", NotationError, (4, 1), "'Nathan'?"),
        (W + "5 0 0\nGame two", NotationError, (3, 1), "'title:'"),
        ("rules: washers", SetupError, (1, 8), "'washers-box' or 'washers-pit'?"),
        (W + "A: 0 A5", NotationError, (2, 6), "0+A5"),
        (W + "A: 1+3", NotationError, (2, 4), "more than one thrown"),
        (W + "frame: A3", NotationError, (2, 1), "belongs to shuffleboard"),
        (W + "A: 0+A5", IllegalPlayError, (2, 4), "earlier miss"),
        (W + "A: 0 0+A1+A3", IllegalPlayError, (2, 6), "earlier miss"),
        (W + "A: 0 0 0\n0", IllegalPlayError, (3, 1), "B's throw"),
        (K + "turns: solo", SetupError, (2, 8), "contradicts 'count: ahead'"),
        (K + "clear: 4", SetupError, (2, 8), "contradicts 'turns: alternate'"),
        (K + "lines: 12 6", SetupError, (2, 8), "3-line first"),
        (K + "width: nan", SetupError, (2, 8), "inches"),
        (K + "A: 5", NotationError, (2, 1), "frame: A3 B2"),
        (K + "frame:", NotationError, (2, 7), "empty table"),
        (K + "frame: A3 A4", NotationError, (2, 11), "'A4'"),
        (K + "frame: A3 B@7", NotationError, (2, 11), "mixes"),
        (K + "frame: A3=", NotationError, (2, 10), "nothing follows"),
        (K + "frame: A@inf", NotationError, (2, 8), "cannot read"),
        (K + "frame: AX", IllegalPlayError, (2, 8), "only solo"),
        (K + "frame: A@1 A@2 A@3 A@4 A@-1", IllegalPlayError, (2, 8), "5 weights"),
        ("rules: crazy-eight-solo\nframe: AX A3", IllegalPlayError, (2, 8), "turn failed"),
        (W + "\0\0binary", NotationError, (2, 1), "not a text file"),
    ],
)
def test_refusals(sheet, kind, place, words):
    (error,) = scan(sheet)
    assert (type(error), (error.line, error.column)) == (kind, place)
    assert words in error.message


def test_each_game_in_a_file_stands_alone():
    found = scan(f"{W}bust: 15\n{W}A: 4\nA: 0\ntarget: 11\n{K}frame: A3\ntarjet: 9\n{K}{W}5")
    assert [type(one).__name__ for one in found] == [
        "WashersGame",
        "IllegalPlayError",
        "ShuffleboardGame",
        "SetupError",
        "WashersGame",
    ]
    assert (found[0].rules.bust, found[2].rules.target, found[4].rules.bust) == (15, 11, "subtract")


def test_a_misspelt_label_spoils_its_own_game():
    bad, good = scan(f"{W}players: Ann vs Bob\nAnn: 0 0 0\nBobb: 5\n{K}")
    assert (bad.line, good.rules.name) == (4, "knock-off")


class Endless(io.RawIOBase):
    def __init__(self, first, then):
        self.chunks = itertools.chain([first], itertools.repeat(then))

    def readable(self):
        return True

    def readinto(self, buffer):
        chunk = next(self.chunks)
        buffer[: len(chunk)] = chunk
        return len(chunk)


@pytest.mark.parametrize("then", [b"\n" * 100, b"# note\n", b"0 " * 100, b"0 0 0\n", b"\0" * 100])
def test_an_endless_game_is_refused(then):
    (error,) = chalker.scan_games(Endless(W.encode(), then))
    assert isinstance(error, chalker.ChalkerError)


def test_an_archive_is_read_as_it_goes():
    games = chalker.read_games(Endless(K.encode(), b"frame: A3\n" + K.encode()))
    assert [game.score for game in itertools.islice(games, 3)] == [(3, 0)] * 3


def test_the_longest_game():
    sheet = K + "frame: -\n" * limits.PLAYS
    assert len(chalker.read_sheet(sheet).rounds) == limits.PLAYS
    with pytest.raises(IllegalPlayError, match="10,000 plays"):
        chalker.read_sheet(sheet + "frame: -")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(NotationError, match="over 1 GB"):
        next(chalker.read_games(tmp_path / "huge"))


def test_a_file_that_is_open_as_text():
    assert [game.score for game in chalker.read_games(io.StringIO(K + "frame: A3"))] == [(3, 0)]


def test_a_target_that_is_given_holds_for_doubles():
    game = chalker.read_sheet(K + "players: a & b vs c & d\ntarget: 15")
    assert chalker.read_sheet(chalker.write_sheet(game)).rules.target == 15


def test_a_replacement_character_in_wide_text_is_no_damage():
    sheet = "rules: knock-off\nplayers: Zo\ufffd vs Bob\n"
    assert chalker.read_sheet(sheet.encode("utf-16")).teams == ("Zo\ufffd", "Bob")
