"""Every sentence that is true of a play, worked out from the notation and the rule book.

It asks the game for its set-up, its plays, the score before the play and who is due, and shares no
code with the calls.
"""

from decimal import Decimal

from tests.referee.washers.oracle import Round

SIDES = (0, 1)
ZONES = {"1": "1", "2": "2", "3": "3", "4": "4", "H": "hanger", "C": "corner hanger"}


def truths(game):
    return set(of_a_throw(game) if game.rules.sport == "washers" else of_a_frame(game))


def listed(words, joiner):
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def counted(number, thing):
    return f"{number} {thing}{'s' * (number != 1)}"


def shown(a, b):
    return f"{a} to {b}" if min(a, b) < 0 else f"{a}-{b}"


def throwers(game, number):
    return [team[(number - 1) % len(team)] for team in game.players]


def called(rules, hole):
    return rules.names[rules.holes.index(hole)] if rules.names else hole


def of_a_throw(game):
    rules, before = game.rules, game.undo()
    number = len(before.rounds) + 1
    names = throwers(game, number)
    plays = [one for one in game.history if one.undo().round_number == number]
    now = Round(rules, before.score, "AB".index(plays[0].undo().next), number)
    for one in plays:
        by = now.due
        now.play(one.last_play)

    parts = game.last_play.split("+")
    if "0" in parts or "x" in parts:
        yield names[by] + (" misses." if "0" in parts else "'s washer is dead.")
    for fall in now.falls:
        yield from of_a_drop(rules, names, by, fall)
    if game.last_play.startswith("near="):
        yield from of_the_closest(now, names)
    yield from of_busts(now, names)
    yield from of_claims(now, names)
    yield from of_feats(now, names)
    if now.waiting:
        yield "Whose washer is the closest?"
    elif now.due is None:
        yield from of_a_round(game, now, names)
    elif rules.step_off and now.due in now.been_on and not now.on:
        yield f"{names[now.due]} steps back on with {counted(now.hands[now.due], 'washer')}."


def of_a_drop(rules, names, by, fall):
    side, hole = fall.washer.side, called(rules, fall.washer.hole)
    name, other, total = names[side], names[1 - side], fall.now[side]
    yield f"{name} is on {total}."
    if fall.knocked:
        whose = "their own" if side == by else f"{name}'s"
        yield f"{names[by]} knocks {whose} washer into the {hole}."
    else:
        what = f"makes the {hole}" if rules.names else f"drops a{'n' * (hole == 8)} {hole}"
        yield f"{name} {what} and is on {total}."
    if fall.cancelled:
        yield f"{name}'s {hole} cancels {other}'s."
    if lost := fall.was[1 - side] - fall.now[1 - side]:
        yield f"{other} is back on {fall.now[1 - side]}."
        if rules.cancel == "net":
            yield f"{name}'s {hole} cancels {counted(lost, 'point')} of {other}'s."
        elif not fall.cancelled:
            yield f"That shuts out {counted(lost, 'point')} of {other}'s."
    if rules.count == "ahead" and (fall.best_against or 0) > fall.washer.hole:
        yield f"That scores nothing against {other}'s {called(rules, fall.best_against)}."


def of_the_closest(now, names):
    if not now.near:
        yield "No washer counts as the closest."
        return
    side = "AB".index(now.near[0])
    what = f"{len(now.near)} closest washers" if now.near[1:] else "closest washer"
    if now.nearest(side):
        yield f"{names[side]} has the {what}, worth {counted(now.nearest(side), 'point')}."
    else:
        best = called(now.rules, max(now.left(1 - side)))
        yield f"{names[side]} has the {what}."
        yield f"That scores nothing against {names[1 - side]}'s {best}."


def of_busts(now, names):
    target = now.rules.target
    for bust in now.busts():
        over = f"{bust.base + bust.points - target} over {target}"
        yield f"{names[bust.side]} is {over}, and as it stands busts to {bust.score}."
    for bust in now.busts_at_once + now.busts() * (now.due is None):
        plus = f" {bust.rule[:-1]} plus the amount over:" * bust.rule.endswith("+")
        cost = {
            "subtract": "The points come off instead, leaving",
            "overage": "What is left over becomes the score:",
            "stay": "The score stays at",
            "floor": "The floor holds the score at",
            "cap": f"The score stops one short of {target}, at",
        }.get(bust.rule, f"The score goes to{plus}")
        yield f"{names[bust.side]} busts: {bust.base} and {bust.points} is over {target}."
        yield f"{cost} {bust.score}."
    for bust in now.busts_at_once:
        stops = f", and gives up the {bust.given_up} in hand" * bool(bust.given_up)
        yield f"{names[bust.side]} lifts {counted(bust.lifted, 'washer')}{stops}."


def of_claims(now, names):
    if not now.on:
        return
    rules, target, side = now.rules, now.rules.target, now.on[0]
    name, other = names[side], names[1 - side]
    if now.restarts():
        so = "so" if now.due is None else "and as it stands"
        yield f"Both sides are on {target}, {so} both restart from {rules.tie}."
    elif len(now.on) == 2:
        yield f"{other} is on {target} too, but {name} was there first."
    if rules.step_off:
        yield f"{name} is on {target} and steps off."
        if rules.cancel == "net":
            yield f"{other} must cancel: any hole will do."
        elif rules.cancel == "hole":
            holes = [f"the {called(rules, h)}" for h in rules.holes if h in now.left(side)]
            yield f"{other} must cancel {listed(holes, 'or')}."
        else:
            held = counted(now.hands[1 - side], "washer")
            yield f"{other} cannot cancel, and has {held} to throw."
    elif not now.restarts():
        unless = f", unless {other} wins outright" * bool(rules.outright)
        yield f"That wins for {name} if it is still {target} when the round ends{unless}."


def of_feats(now, names):
    words = {"each": "a washer left in every hole", "alike": "every washer left in one hole"}
    for side in SIDES:
        for feat in now.feats(side):
            what = words.get(feat) or f"a washer left in the {called(now.rules, feat)}"
            yield f"{names[side]} has {what}."
            if now.outright() == side:
                yield f"{names[side]} has {what}, and as it stands wins outright."
    if now.feats(0) and now.feats(1):
        yield "Both would win outright, so neither does."


def of_a_round(game, now, names):
    rules, target, points, score = now.rules, now.rules.target, now.points(), now.score()
    scored = f"{names[0]} {points[0]}, {names[1]} {points[1]}" if any(points) else "no points"
    yield f"Round {now.number}: {scored}."
    yield f"It is {shown(*score)}."
    winner, reason = now.winner()
    if reason in ("reached", "higher", "rounds") or (rules.bust == "none" and not reason):
        yield from of_the_score(game, score, now.number)
    elif reason:
        loser = " & ".join(game.players[1 - winner])
        why = {
            "exact": f"with exactly {target}",
            "arrived-first": f"for being on {target} first",
            "stepped-off": f"with {loser} out of washers to cancel the {target}",
            "skunk": "by a skunk",
            "outright": "outright",
        }
        yield wins(game, winner, score, why[reason])
    if reason:
        return
    had, level = {
        "last-in": ("the last washer in", "nothing dropped"),
        "most-points": ("more points", "the points were equal"),
        "leader": (None, "the scores are level"),
        "most-gained": ("the better round", "neither side gained on the other"),
    }[rules.order]
    first, following = now.earned_opening(), throwers(game, now.number + 1)
    if first is None:
        yield f"{following[now.first]} throws first, as {level}."
    elif following[first] == names[first]:
        yield f"{names[first]} throws first, {f'having had {had}' if had else 'being ahead'}."
    else:
        why = f"{names[first]} had {had}" if had else "that side is ahead"
        yield f"{following[first]} throws first, as {why}."


def wins(game, side, score, why):
    team = game.players[side]
    verb = "win" if team[1:] else "wins"
    return f"{' & '.join(team)} {verb} {shown(score[side], score[1 - side])}, {why}."


def of_the_score(game, score, number):
    win_by, rounds = game.rules.win_by, game.rules.rounds
    target, lead, ahead = game.rules.target, abs(score[0] - score[1]), score.index(max(score))
    if number < rounds if rounds else max(score) < target:
        return
    if lead == 0:
        yield f"Level on {score[0]}, so play goes on."
    elif lead < win_by:
        yield f"A win needs a lead of {win_by}, so play goes on."
    elif rounds:
        played = counted(number, "round" if game.rules.sport == "washers" else "frame")
        yield wins(game, ahead, score, f"with the lead after {played}")
    elif min(score) >= target:
        yield wins(game, ahead, score, f"with the higher score, as both reached {target}")
    else:
        yield wins(game, ahead, score, f"having reached {target}")


def measured(rules, distance, offset=0):
    """The weight's zone, or why it is out."""
    radius, edge = rules.diameter / 2, rules.width / 2
    places = [
        ("it fell off the end", distance < 0),
        ("it is in the gutter", abs(offset) > edge),
        ("it is not clear of the foul line", distance + radius >= rules.foul_line),
        ("C", distance < radius and abs(offset) + radius > edge),
        ("H", distance < radius),
        *((str(len(rules.zones) - n), distance + radius < at) for n, at in enumerate(rules.lines)),
    ]
    return next((place for place, there in places if there), "1")


def of_a_frame(game):
    rules, before, number = game.rules, game.undo(), len(game.plays)
    names, lying = throwers(game, number), []
    for place, word in enumerate(game.last_play.strip("-").split()):
        side = "AB".index(word[0])
        if word[1] == "X":
            hickey = ": a hickey" if rules.clear else ""
            yield f"{names[side]}'s turn failed and scores nothing{hickey}."
        elif word[1] == "@":
            inches = word[2:].split(",")
            if (zone := measured(rules, *map(Decimal, inches))) in ZONES:
                lying.append((Decimal(inches[0]), side, zone))
            else:
                yield f"{names[side]}'s weight at {inches[0]} in is out: {zone}."
        else:
            lying += [(place, "AB".index(side), zone) for side, zone in word.split("=")]
    lying.sort(key=lambda weight: weight[0])
    if not lying:
        yield "No weight is on the table."
    while rules.count == "ahead" and len({s for at, s, _ in lying if at == lying[0][0]}) == 2:
        void = rules.dead_heat == "void"
        yield (
            "A dead heat for the lead: nobody scores."
            if void
            else "The weights tied for the lead are set aside."
        )
        lying = [weight for weight in lying if weight[0] != lying[0][0] and not void]

    corner = rules.hanger if rules.corner is None else rules.corner
    zones = "1234"[: len(rules.zones)] + "HC"
    worth = dict(zip(zones, (*rules.zones, rules.hanger, corner), strict=True))
    points = [0, 0]
    for side, name in enumerate(names):
        best = next((w for w in lying if w[1] != side and rules.count == "ahead"), None)
        own = [zone for at, s, zone in lying if s == side and (not best or at < best[0])]
        if rules.qualify and all(zones.index(zone) + 1 < rules.qualify for zone in own):
            needed = f"a weight in the {rules.qualify} or better"
            needed = "a hanger" if rules.qualify > len(rules.zones) else needed
            yield f"{name} scores nothing without {needed}."
        elif own:
            points[side] = sum(worth[zone] for zone in own)
            each = [
                f"a {ZONES[z]}" + f" (worth {worth[z]})" * (len(own) > 1 and z != str(worth[z]))
                for z in own
            ]
            ahead = f", ahead of {names[1 - side]}'s {ZONES[best[2]]}" if best else ""
            yield f"{name} scores {points[side]} for {listed(each, 'and')}{ahead}."
            if not worth[own[0]]:
                yield f"{name}'s {ZONES[own[0]]} is worth nothing in this game."

    score = [sum(both) for both in zip(before.score, points, strict=True)]
    yield f"After frame {number} it is {shown(*score)}."
    yield from of_the_score(game, score, number)
    following, opened = throwers(game, number + 1), "AB".index(before.next)
    won = points.index(max(points))
    opens, doing = (1 - won, "losing") if rules.order == "loser" else (won, "winning")
    first, hammer = following[opens], following[1 - opens]
    if rules.turns == "solo":
        yield f"{following[opened]} throws first, as the order never changes."
    elif points[0] == points[1]:
        yield f"The points were equal, so the hammer passes to {following[opened]}."
    elif following[won] == names[won]:
        yield f"{first} throws first for {doing} the frame, so {hammer} has the hammer."
    else:
        yield f"{names[won]} won the frame, so {first} throws first and {hammer} has the hammer."
