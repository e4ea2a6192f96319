"""What release 1.0 stored about events and seasons, as this version opens it."""

import json
from contextlib import closing

from sqlalchemy import text

from chalker.club.events.outcomes import Score
from chalker.services import access
from chalker.services.admin import upkeep
from chalker.services.events import entrants, events, matches, views
from chalker.services.seasons import seasons
from chalker.store.database import Database
from chalker.store.migrate import known_revisions, migrate

USUAL = ("wins", "head-to-head", "difference", "points", "schedule")
ACCIDENTAL = sorted(USUAL)
# Ann is unbeaten, and third on difference.
RESULTS = [("Ann", "Bob", 19), ("Ann", "Cy", 19), ("Ann", "Di", 19)]
RESULTS += [("Bob", "Di", 5), ("Cy", "Di", 5), ("Bob", "Cy", 19)]


def night(tx, format, results, tie_breaks=ACCIDENTAL, **more):
    key = access.organiser_key(tx)
    settings = {"format": format, "tie_breaks": tie_breaks, "seeding": "hand", **more}
    id = events.create(tx, key, format, settings)["id"]
    names = ("Ann", "Bob", "Cy", "Di")
    entrants.sign_up(tx, key, id, [{"players": [name], "checked_in": True} for name in names])
    events.make_draw(tx, key, id, 1, None)
    events.publish(tx, key, id)
    for winner, loser, losing in results:
        open_matches = (m for m in views.whole(tx, key, id)["matches"] if not m["result"])
        match = next(m for m in open_matches if {*m["names"]} == {winner, loser})
        score = (21, losing) if match["names"][0] == winner else (losing, 21)
        matches.enter_result(tx, key, id, match["number"], [Score(score)])
    return id


def as_stored_by_1_0(tx):
    for id, facts in tx.execute(text("SELECT id, facts FROM events")).all():
        old = json.loads(facts)
        del old["counts_leavers"]
        update = text("UPDATE events SET facts = :facts, stamp = :id WHERE id = :id")
        tx.execute(update, {"id": id, "facts": json.dumps(old)})
    tx.execute(text("UPDATE alembic_version SET version_num = '0006'"))


def mend(db):
    """The tables are today's already, so the later steps are passed over."""
    with closing(Database(db)) as database:
        migrate(database, "0007")
        with database.write() as tx:
            latest = {"latest": known_revisions()[-1]}
            tx.execute(text("UPDATE alembic_version SET version_num = :latest"), latest)


def test_the_accidental_order_is_mended_wherever_there_is_no_champion_yet(db):
    with closing(upkeep.prepare(Database(db))) as database, database.write() as tx:
        key = access.organiser_key(tx)
        finished = night(tx, "round-robin", RESULTS)
        going_on = night(tx, "round-robin", RESULTS[:5])
        chosen = night(tx, "round-robin", RESULTS[:5], ["points", "wins"])
        before_playoffs = night(tx, "pools", RESULTS)
        in_playoffs = night(tx, "pools", [*RESULTS, ("Bob", "Cy", 3)], playoffs="double")
        left = night(tx, "round-robin", [("Ann", "Di", 0)], list(USUAL))
        entrants.withdraw(tx, key, left, views.whole(tx, key, left)["entrants"][3]["id"], True)
        details = {"name": "Spring", "zone": "UTC", "settings": {"tie_breaks": ACCIDENTAL}}
        season = seasons.create(tx, key, details, "2027-03-04", "19:00", 2)
        as_stored_by_1_0(tx)
    mend(db)

    with closing(upkeep.prepare(Database(db))) as database, database.write() as tx:

        def shown(id):
            return views.whole(tx, None, id)

        def top(id):
            return shown(id)["tables"][0]["rows"][0]

        assert (shown(finished)["champion"], top(going_on)["name"]) == ("Bob", "Ann")
        assert shown(chosen)["settings"]["tie_breaks"] == ("points", "wins")
        assert shown(before_playoffs)["matches"][-1]["names"] == ["Ann", "Bob"]
        assert top(in_playoffs)["name"] == "Ann"
        assert shown(in_playoffs)["matches"][6]["result"] == "Bob won 21-3"
        assert "the playoffs stand" in shown(in_playoffs)["notes"][0]
        assert shown(left)["tables"][0]["rows"][0]["difference"] == 21
        assert tuple(seasons.season_of(tx, season).settings["tie_breaks"]) == USUAL
        events.edit(tx, key, going_on, None, {"tie_breaks": ACCIDENTAL})

    with closing(upkeep.prepare(Database(db))) as database, database.read() as tx:
        assert list(views.whole(tx, None, going_on)["settings"]["tie_breaks"]) == ACCIDENTAL
