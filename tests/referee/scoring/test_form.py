"""The house rules form asks what applies, reaches every option, and plays its examples."""

from urllib.parse import parse_qsl

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import chalker
from chalker.host.qr import qr_if_it_fits
from chalker.referee.options import OPTIONS, house_options
from chalker.referee.scoring.form import form_questions, house_form, rule_set_choices
from chalker.referee.scoring.rules_link import shared_card
from tests import strategies

CHOICES = {one["name"]: one for one in rule_set_choices()}


def fields(name):
    rules = CHOICES[name]
    return [
        field | {"usual": rules["usual"][field["key"]], "asked": field["key"] in rules["asked"]}
        for question in form_questions()[rules["sport"]]
        for field in question["fields"]
    ]


def answers_on_offer(field):
    if field["several"] or not field["words"]:
        return [word for word, _ in field["words"]] + [field["usual"]]
    numbers = [one["common"] + one["after"] for one in field["numbers"]]
    return [word for word, _ in field["words"]] + numbers


@st.composite
def any_rules(draw):
    name = draw(st.sampled_from(sorted(CHOICES)))
    options = draw(strategies.house_options(name))
    try:
        return chalker.rule_set(name, options)
    except chalker.SetupError:
        assume(False)


@pytest.mark.parametrize("name", CHOICES)
def test_every_option_is_under_one_question(name):
    assert sorted(one["key"] for one in fields(name)) == sorted(OPTIONS[CHOICES[name]["sport"]])


@settings(max_examples=60)
@given(st.sampled_from(sorted(CHOICES)), st.data())
def test_no_choices_contradict_each_other_and_those_asked_are_kept(name, data):
    answers = {
        one["key"]: data.draw(st.sampled_from(answers_on_offer(one))) for one in fields(name)
    }
    answers["target"] = "21"
    form = house_form(name, {}, answers)
    assert form["problem"] is None
    assert {key: form["values"][key] for key in form["asked"]} == {
        key: answers[key] for key in form["asked"]
    }
    assert {one["example"] for one in fields(name)} == form["examples"].keys()


@settings(max_examples=60)
@given(any_rules())
def test_any_rules_have_examples_and_come_back_from_their_link(rules):
    link = shared_card(rules.name, house_options(rules), "Zoë & Co #1", "https://x.example/#")
    *held, last = parse_qsl(link["url"].partition("#")[2])
    assert (held[0], last) == (("title", "Zoë & Co #1"), ("rules", rules.name))
    form = house_form(rules.name, dict(value.split("=") for _, value in held[1:]))
    assert chalker.rule_set(rules.name, form["options"]) == rules
    assert all(one["played"] and one["called"] for one in form["examples"].values())


def test_an_answer_brings_and_takes_away_questions():
    usual = house_form("washers-stepoff", {})
    no_bust = house_form("washers-stepoff", {}, {"bust": "none", "win-by": "2", "tie": "15"})
    assert {*no_bust["asked"]} - {*usual["asked"]} == {"win-by", "rounds", "count", "closest"}
    assert {*usual["asked"]} - {*no_bust["asked"]} == {"bust-at", "floor", "step-off", "tie"}
    assert no_bust["options"] == {"bust": "none", "step-off": "no", "win-by": "2"}


@pytest.mark.parametrize(
    ("name", "answers", "example", "called"),
    [
        ("washers-classic", {"bust": "11+"}, "finish", "14"),  # 18, a 5 and a 1 are 3 over
        ("washers-box", {}, "finish", "Red wins 21-20"),
        ("washers-box", {"win-by": "2"}, "finish", "lead of 2"),
        ("washers-pit", {"closest": "2 each"}, "closest", "4-0"),
        ("knock-off", {"zones": "1 2 3 4", "hanger": "5"}, "frame", "9-0"),
        ("baseball", {}, "finish", "9 frames"),
    ],
)
def test_the_example_follows_the_answers(name, answers, example, called):
    assert called in house_form(name, {}, answers)["examples"][example]["called"]


@pytest.mark.parametrize(
    "answers",
    [
        {"target": "1", "throws": "1", "holes": "100"},
        {"bust": "none", "cancel": "none", "holes": "-5 -1", "outright": "-1", "skunk": "1"},
        {"bust": "none", "rounds": "1000", "throws": "20", "closest": "100 each"},
        {"bust": "none", "rounds": "3", "skunk": "1", "outright": "each alike"},
    ],
)
def test_the_oddest_rules_have_examples(answers):
    assert len(house_form("washers-classic", {}, answers)["examples"]) == 9


def test_a_wrong_answer_is_a_problem_and_wrong_rules_are_refused():
    assert house_form("washers-classic", {}, {"bust": "30"})["problem"]["field"] == "bust"
    with pytest.raises(chalker.SetupError, match="win-by"):
        house_form("washers-classic", {"win-by": "2"})


def test_a_link_too_long_for_a_code_still_has_its_card():
    names = " ".join(chr(0x4E00 + n) * 20 for n in range(12))
    options = {"holes": " ".join(map(str, range(1, 13))), "names": names}
    assert qr_if_it_fits(shared_card("washers-classic", options, "🎯" * 100, "/#")["url"]) == ""
    assert qr_if_it_fits(shared_card("washers-classic", options, "", "/#")["url"][:500])
