"""Schemathesis hooks that get a made-up request past the first refusal, as far as the referee."""

import httpx
import schemathesis

import chalker

http = httpx.Client(trust_env=False, timeout=60)
RULES = list(chalker.RULE_SETS)
THROWS = ["0", "1", "3", "5", "x", "A1+0", "3+B5"]


@schemathesis.hook
def before_call(context, case, kwargs):
    body = case.body
    if not isinstance(body, dict):
        return
    if isinstance(body.get("rules"), str) and body["rules"]:
        body["rules"] = RULES[len(body["rules"]) % len(RULES)]
    if isinstance(body.get("play"), str) and len(body["play"]) % 2:
        body["play"] = THROWS[len(body["play"]) % len(THROWS)]
    if type(body.get("number")) is int and body["number"] % 2:
        body["number"] %= 7
    if type(body.get("version")) is int and "game" in case.path_parameters:
        url = f"{case.operation.base_url.rstrip('/')}/api/games/{case.path_parameters['game']}"
        answer = http.get(url)
        if answer.status_code == 200:
            game = answer.json()
            body |= {"version": game["version"], "epoch": game["epoch"]}
