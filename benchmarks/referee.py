"""The referee beside python-chess, and `chalker score` on one game and on an archive."""

import io
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chess
import chess.pgn

import chalker

CHALKER = str(Path(sys.executable).with_name("chalker"))
ROUNDS = 7


def washers_games(count: int, rng: random.Random) -> list[chalker.Game]:
    """Half of the throws drop, which is more work for the referee than real play gives it."""
    games = []
    for number in range(count):
        game = chalker.new_game(("washers-classic", "washers-stepoff")[number % 2], ("Ann", "Bob"))
        while not game.winner:
            throw = rng.choice("00x135")
            if game.on_board[0] and rng.random() < 0.03:
                throw += "+A3"
            game = game.play(throw)
        games.append(game)
    return games


def shuffleboard_games(count: int, rng: random.Random) -> list[chalker.Game]:
    games = []
    for _ in range(count):
        game = chalker.new_game("knock-off", ("Ann", "Bob"))
        while not game.winner:
            zones = sorted(rng.choices("11223H", k=rng.randint(1, 4)), reverse=True)
            game = game.play(" ".join(rng.choice("AB") + zone for zone in zones))
        games.append(game)
    return games


def chess_games(count: int, rng: random.Random) -> list[chess.Board]:
    boards = [chess.Board() for _ in range(count)]
    for board in boards:
        while len(board.move_stack) < 80 and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
    return boards


def beside_chess() -> None:
    rng = random.Random(1)
    washers, tables = washers_games(300, rng), shuffleboard_games(1000, rng)
    boards = chess_games(300, rng)
    throws = [(game.history[0].undo(), game.plays) for game in washers]
    pgn = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards)

    def push() -> None:
        for played in boards:
            board = chess.Board()
            for move in played.move_stack:
                assert board.is_legal(move)
                board.push(move)

    def replay_pgn() -> None:
        file = io.StringIO(pgn)
        while chess.pgn.read_game(file):
            pass

    def throw(called: bool = False) -> None:
        for game, plays in throws:
            for play in plays:
                game = game.play(play)
                if called:
                    assert game.calls

    def replay(games: list[chalker.Game]):
        archive = "\n".join(map(chalker.write_sheet, games)).encode()
        return lambda: sum(1 for _ in chalker.read_games(io.BytesIO(archive)))

    moves = sum(len(board.move_stack) for board in boards)
    thrown, frames = (sum(len(game.plays) for game in games) for games in (washers, tables))
    work = {
        "python-chess is_legal + push": (push, moves, None),
        "python-chess PGN replay": (replay_pgn, moves, None),
        "checked throws": (throw, thrown, "python-chess is_legal + push"),
        "checked throws, calls read": (lambda: throw(True), thrown, "python-chess is_legal + push"),
        "sheet replay, throws": (replay(washers), thrown, "python-chess PGN replay"),
        "sheet replay, whole frames": (replay(tables), frames, "python-chess PGN replay"),
    }
    rates = dict.fromkeys(work, 0.0)
    for _ in range(ROUNDS):  # taking turns, so that a busy moment hits all alike
        for name, (run, count, _) in work.items():
            began = time.process_time()
            run()
            rates[name] = max(rates[name], count / (time.process_time() - began))
    for name, (_, _, baseline) in work.items():
        ratio = f"  {rates[name] / rates[baseline]:.2f} x {baseline}" if baseline else ""
        print(f"{name:32}{rates[name]:>9,.0f} a second{ratio}")


def measure(*command: str) -> tuple[float, float]:
    """Seconds, and peak memory in MB. Linux only, as it reads the process's own high-water mark."""
    began, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM"):
                    peak = int(line.split()[1]) / 1024
            time.sleep(0.002 if time.perf_counter() - began < 1 else 0.05)
    assert process.returncode == 0
    return time.perf_counter() - began, peak


def command_line() -> None:
    rng = random.Random(2)
    games = washers_games(500, rng) + shuffleboard_games(500, rng)
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "games.chalk")
        sheet.write_text(chalker.write_sheet(games[0]))
        bare = min(measure(sys.executable, "-c", "pass")[0] for _ in range(ROUNDS))
        one = min(measure(CHALKER, "score", str(sheet))[0] for _ in range(ROUNDS))
        print(f"{'score, one game':32}{one:9.3f} s  {one / bare:.1f} x Python's own start")

        thousand = "".join(map(chalker.write_sheet, games))
        results = []
        for thousands in (10, 100):
            sheet.write_text(thousand * thousands)
            seconds, memory = measure(CHALKER, "score", "--json", str(sheet))
            print(f"{f'score, {thousands},000 games':32}{seconds:9.1f} s  {memory:.1f} MB")
            results.append((seconds, memory))
    time_ratio, memory_ratio = (large / small for small, large in zip(*results, strict=True))
    print(f"ten times the games: {time_ratio:.1f} x the time, {memory_ratio:.2f} x the memory")


if __name__ == "__main__":
    beside_chess()
    command_line()
