"""The words in a column's heading, however it is spelt."""

import re
import unicodedata

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+|[^\W\d_]+")
_REMARK = re.compile(r"\((?![AaBb12]\))[^()]*\)|['’]s\b")
_SAME = {
    "player": "players p participant participants entrant entrants competitor competitors member "
    "members attendee attendees person people who spieler teilnehmer joueur joueurs jugador",
    "name": "names nickname nombre nom naam",
    "team": "teams side pair equipe equipo mannschaft",
    "first": "firstname given forename vorname prenom fname",
    "last": "lastname surname family nachname apellido lname",
    "partner": "teammate mitspieler",
    "score": "scores points pts result punkte puntos ergebnis uitslag",
    "rating": "elo",
    "seed": "seeding rank ranking",
    "date": "datum fecha timestamp",
    "winner": "winners winning won",
    "loser": "losers losing",
    "1": "one",
    "2": "two",
    "": "full display your the of s no final played",
}
_USUAL = {word: usual for usual, words in _SAME.items() for word in words.split()}
_SAME_IN_RESULTS = {
    "away": "visitor visitors visiting guest",
    "for": "my our own us",
    "opponent": "opponents opp against their them",
    "winner": "w win victor sieger gewinner ganador vainqueur gagnant winnaar vincitore vencedor",
    "loser": "l loss lost verlierer perdedor perdant verliezer perdente",
    "": "by",
}
_USUAL_IN_RESULTS = {
    word: usual for usual, words in _SAME_IN_RESULTS.items() for word in words.split()
}

OCCASIONS = ("season", "year", "league", "event", "tournament", "week", "night", "day")


def words(heading: str) -> list[str]:
    """`Player_A`, `playerA` and `PLAYER A` all give player, a."""
    if len(heading) > 60:
        return []
    letters = unicodedata.normalize("NFKD", _REMARK.sub(" ", heading))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    found: list[str] = []
    for word in map(str.lower, _WORD.findall(plain)):
        joined = re.fullmatch(r"(player|score|team|name|home|away)(a|b|name|score|team)", word)
        found += joined.groups() if joined else [word]
    return [usual for word in found if (usual := _USUAL.get(word, word))]


def side_words(heading: str) -> list[str]:
    """Its words, with one for all the ways to name a side. Those in brackets count too."""
    said = words(heading.replace("(", " ").replace(")", " "))
    return [usual for word in said if (usual := _USUAL_IN_RESULTS.get(word, word))]
