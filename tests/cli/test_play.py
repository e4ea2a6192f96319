import io
import signal
import sys

import pexpect
import pytest

import chalker
from chalker.cli.saved_game import SavedGame, SaveError
from tests.servers import PATIENCE

NEAR_21 = ["--rules", "washers-stepoff", "--players", "Ann vs Bob", "--start", "16-18"]


def saved(path):
    return chalker.read_sheet(path.read_bytes())


@pytest.fixture
def terminal(tmp_path):
    children = []

    def start(*args):
        command = ["-m", "chalker", "play", *args]
        child = pexpect.spawn(
            sys.executable, command, cwd=tmp_path, encoding="utf-8", timeout=PATIENCE
        )
        child.logfile_read = io.StringIO()
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def converse(child, *steps):
    for seen, typed in steps:
        child.expect_exact(seen)
        child.sendline(typed)


def test_a_game_at_the_keyboard(terminal, tmp_path):
    child = terminal("game.chalk", "--start", "16 18")
    converse(
        child,
        ("Which game?", "stepof"),
        ("did you mean 'washers-stepoff'?", "2"),
        ("Who is playing?", "Ann v Bob"),
        ("Who throws first?", "ann"),
        ("Ann throws>", "4"),
        ("there is no 4 hole", "5"),
        ("STEPPED OFF", "3"),
        ("Ann wins 21-21", "undo"),
        ("Took back Bob's 3", "5 3"),
        ("Ann throws>", "0 0"),
        ("Bob wins 21-16", ""),
    )
    child.expect(pexpect.EOF)
    game = saved(tmp_path / "game.chalk")
    assert (game.plays, game.winner) == (("5", "5", "3", "0", "0"), "B")
    assert {"id", "date"} <= set(game.details)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_it_resumes_after_ctrl_c_or_a_crash(terminal, stop):
    child = terminal(*NEAR_21)
    converse(child, ("Ann throws>", "5"))
    child.expect_exact("Bob throws>")
    child.kill(stop)
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.logfile_read.getvalue()

    child = terminal()
    converse(child, ("Go on with Ann vs Bob at 16-18?", ""), ("Bob throws>", "5"))
    child.expect_exact("Bob's 5 cancels Ann's.")


def test_piped_plays_stop_at_a_bad_line_and_can_go_on(run, tmp_path):
    done = run("play", "game.chalk", *NEAR_21, stdin="5\n0 4\n0\n")
    assert done.returncode == 2
    assert done.stderr.startswith("<stdin>:2:3: there is no 4 hole")
    assert saved(tmp_path / "game.chalk").plays == ("5",)

    assert run("play", stdin="0 0 0\nundo\n5").returncode == 0
    assert saved(tmp_path / "game.chalk").plays == ("5", "0", "0", "5")


def test_a_house_rules_file_is_not_played_into(run, tmp_path, data_folder):
    house = "rules: knock-off\ntarget: 4\n"
    (tmp_path / "house.chalk").write_text(house)
    assert "A wins 4-0" in run("play", "house.chalk", stdin="ah b3").stdout
    assert (tmp_path / "house.chalk").read_text() == house
    assert saved(next(data_folder.glob("sheets/*.chalk"))).winner == "A"


def test_a_typed_sheet_keeps_its_comments(run, tmp_path):
    typed = "rules: knock-off\nframe: a3 # what a shot\n"
    (tmp_path / "game.chalk").write_text(typed)
    run("play", "game.chalk", stdin="B2\nB1")
    assert saved(tmp_path / "game.chalk").score == (3, 3)
    assert [path.read_text() for path in tmp_path.glob("game.chalk.*")] == [typed]


def test_a_game_is_never_started_over_another(run, tmp_path):
    run("play", "game.chalk", *NEAR_21, stdin="5")
    done = run("play", "game.chalk", "--rules", "knock-off")
    assert (done.returncode, saved(tmp_path / "game.chalk").plays) == (2, ("5",))


def test_the_same_command_goes_on_with_its_game(run, tmp_path):
    (tmp_path / "final").touch()
    for throw in "50":
        assert run("play", "final", *NEAR_21, "--first", "Ann", stdin=throw).returncode == 0
    assert saved(tmp_path / "final").plays == ("5", "0")
    assert "Ann vs Bob at 16-18 is unfinished" in run("play", "knock-off").stdout


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Friday\nrules: knock-off\nframe: A3", "After frame 1 it is 3-0."),
        ("rules: washers-classic\nA: 5 0 0\n1 1 1", "<stdin>:3:1: it is B's throw"),
        ("rules: washers-classic\nskunck: 11", "<stdin>:2:1: no header key 'skunck'"),
    ],
)
def test_a_piped_sheet_reads_as_it_does_for_score(run, sheet, said):
    done = run("play", stdin=sheet)
    assert said in done.stdout + done.stderr


def test_two_scorers_do_not_overwrite_each_other(tmp_path):
    one = SavedGame.create(chalker.new_game("knock-off"), tmp_path / "game.chalk")
    two = SavedGame.open(one.path)
    one.save(one.game.play("A3"))
    with pytest.raises(SaveError, match="changed by something else"):
        two.save(two.game.play("B1"))
    assert saved(one.path).plays == ("A3",)


def test_a_play_that_cannot_be_saved_is_not_taken(tmp_path):
    (tmp_path / "stick").mkdir()
    game = SavedGame.create(chalker.new_game("knock-off"), tmp_path / "stick/game.chalk")
    (tmp_path / "stick").rename(tmp_path / "pulled-out")
    with pytest.raises(SaveError, match="cannot save"):
        game.save(game.game.play("A3"))
    assert game.game.plays == ()
