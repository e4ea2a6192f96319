"""Schemathesis hooks that get a made-up request past the first refusal, as far as the referee."""

import httpx
import schemathesis

import chalker
from chalker.club.events.formats import FORMATS
from chalker.club.events.settings import STAGES

http = httpx.Client(trust_env=False, timeout=None)  # the test's own limit covers it
RULES = list(chalker.RULE_SETS)
THROWS = ["0", "1", "3", "5", "x", "A1+0", "3+B5"]
WORDS = {
    "format": list(FORMATS),
    "teams": ["singles", "fixed", "blind", "balanced"],
    "seeding": ["rating", "hand", "lot"],
    "playoffs": ["single", "double"],
    "odd": ["alone", "waits"],
}


def pick(choices, made_up):
    return choices[len(repr(made_up)) % len(choices)]


def mend_settings(settings):
    for name, value in settings.items():
        if name in WORDS and isinstance(value, str):
            settings[name] = pick(WORDS[name], value)
        elif type(value) is int:
            settings[name] = value % 3
    if isinstance(settings.get("stages"), dict):
        settings["stages"] = dict(zip(STAGES, settings["stages"].values(), strict=False))


def mend_for_event(body, url):
    """Real entrants, players, boards and scores in place of made-up ones."""
    answer = http.get(url)
    if answer.status_code != 200:
        return
    signups, boards = answer.json()["signups"], answer.json()["boards"]
    real = dict.fromkeys(("one", "other", "entrant"), tuple(one["id"] for one in signups))
    real["out"] = [player["id"] for one in signups for player in one["players"]]
    real["board"] = [board["id"] for board in boards]
    for name, choices in real.items():
        if choices and isinstance(body.get(name), str):
            body[name] = pick(choices, body[name])
    if isinstance(body.get("games"), list) and len(body["games"]) % 2:
        body |= {"games": [{"score": pick([[21, 3], [9, 21]], body["games"])}], "sides": None}


def mend_for_league(body, url):
    """Real teams, dates and scores."""
    answer = http.get(url)
    if answer.status_code != 200:
        return
    real = dict.fromkeys(("team", "home", "away"), tuple(t["id"] for t in answer.json()["teams"]))
    real |= {"date": ["2027-03-11", "2027-08-02"], "time": ["19:00", "20:30"]}
    for name, choices in real.items():
        if isinstance(body.get(name), str):
            body[name] = pick(choices, body[name])
    if "side" not in body and isinstance(body.get("games"), list) and len(body["games"]) % 2:
        body |= {"games": [{"score": pick([[21, 3], [9, 21]], body["games"])}] * 3, "forfeits": []}


@schemathesis.hook
def before_call(context, case, kwargs):
    body, path, server = case.body, case.path_parameters, case.operation.base_url.rstrip("/")
    if type(path.get("number")) is int and path["number"] % 5 != 4:
        path["number"] = path["number"] % 12 + 1
    if not isinstance(body, dict):
        return
    if isinstance(body.get("settings"), dict):
        mend_settings(body["settings"])
    if "event" in path:
        mend_for_event(body, f"{server}/api/events/{path['event']}")
    if "league" in path:
        mend_for_league(body, f"{server}/api/leagues/{path['league']}")
    if isinstance(body.get("rules"), str) and body["rules"]:
        body["rules"] = RULES[len(body["rules"]) % len(RULES)]
    if isinstance(body.get("play"), str) and len(body["play"]) % 2:
        body["play"] = THROWS[len(body["play"]) % len(THROWS)]
    if type(body.get("number")) is int and body["number"] % 2:
        body["number"] %= 7
    if type(body.get("version")) is int and "game" in path:
        answer = http.get(f"{server}/api/games/{path['game']}")
        if answer.status_code == 200:
            game = answer.json()
            body |= {"version": game["version"], "epoch": game["epoch"]}


@schemathesis.check
def keys_are_as_described(context, response, case):
    """What worked with the organiser's key is tried with none."""
    if not 200 <= response.status_code < 300:
        return
    keys = case.operation.definition.raw.get("security", [{}])
    sent = response.request
    headers = {name: value for name, value in sent.headers.items() if name != "Authorization"}
    status = http.request(sent.method, sent.url, content=sent.body, headers=headers).status_code
    if {} in keys:
        assert status != 401 or len(keys) > 1, "it needs a key, and the schema names none"
    else:
        assert status >= 400, "the schema asks for a key, and it needs none"
