"""Every sentence that is true of a play, worked out from the notation and the rule book.

It asks the game for its set-up, its plays, the score before the play and who is due, and shares no
code with the calls.
"""

from decimal import Decimal

SIDES = (0, 1)
ZONES = {"1": "1", "2": "2", "3": "3", "H": "hanger", "C": "corner hanger"}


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


def points_of(rules, drops):
    if rules.cancel == "net":
        sums = [sum(hole for owner, hole in drops if owner == side) for side in SIDES]
        return [max(0, sums[side] - sums[1 - side]) for side in SIDES]
    return [
        sum(h * max(0, drops.count((side, h)) - drops.count((1 - side, h))) for h in rules.holes)
        for side in SIDES
    ]


def of_a_throw(game):
    rules, before = game.rules, game.undo()
    target, start, number = rules.target, before.score, len(before.rounds) + 1
    names = throwers(game, number)

    def totals(drops):
        return [sum(both) for both in zip(start, points_of(rules, drops), strict=True)]

    drops, on, been_on, hands = [], [], set(), [rules.throws] * 2
    for throw in (one for one in game.history if one.undo().round_number == number):
        by = "AB".index(throw.undo().next)
        hands[by] -= 1
        said = []
        for part in throw.last_play.split("+"):
            if part in "0x":
                said.append(names[by] + (" misses." if part == "0" else "'s washer is dead."))
                continue
            side, hole = (
                ("AB".index(part[0]), int(part[1:])) if part[0] in "AB" else (by, int(part))
            )
            was, name, other = totals(drops), names[side], names[1 - side]
            drops.append((side, hole))
            now = totals(drops)
            on = [s for s in dict.fromkeys([*on, *SIDES]) if now[s] == target]
            been_on.update(on)
            said.append(f"{name} is on {now[side]}.")
            if part[0] in "AB":
                whose = "their own" if side == by else f"{name}'s"
                said.append(f"{names[by]} knocks {whose} washer into the {hole}.")
            else:
                said.append(f"{name} drops a{'n' * (hole == 8)} {hole} and is on {now[side]}.")
            if lost := was[1 - side] - now[1 - side]:
                what = f"{counted(lost, 'point')} of " * (rules.cancel == "net")
                said.append(f"{name}'s {hole} cancels {what}{other}'s.")
                said.append(f"{other} is back on {now[1 - side]}.")
    yield from said

    points, now = points_of(rules, drops), totals(drops)
    score = list(now)
    for side in SIDES:
        if now[side] > target and rules.bust != "none":
            cost, left = {
                "subtract": ("The points come off instead, leaving", start[side] - points[side]),
                "overage": ("What is left over becomes the score:", now[side] % target),
                "stay": ("The score stays at", start[side]),
            }.get(rules.bust, ("The score goes to", rules.bust))
            if rules.floor is not None and left < rules.floor:
                cost, left = "The floor holds the score at", rules.floor
            score[side], name = left, names[side]
            yield f"{name} is {now[side] - target} over {target}, and as it stands busts to {left}."
            if game.settled:
                yield f"{name} busts: {start[side]} and {points[side]} is over {target}."
                yield f"{cost} {left}."
    on = on * (rules.bust != "none")
    restart = len(on) == 2 and isinstance(rules.tie, int)
    if restart:
        score = [rules.tie] * 2
        so = "so" if game.settled else "and as it stands"
        yield f"Both sides are on {target}, {so} both restart from {rules.tie}."
    elif len(on) == 2:
        yield f"{names[on[1]]} is on {target} too, but {names[on[0]]} was there first."
    if on and rules.step_off:
        name, other = names[on[0]], names[1 - on[0]]
        yield f"{name} is on {target} and steps off."
        holes = [h for h in rules.holes if totals([*drops, (1 - on[0], h)])[on[0]] != target]
        yield f"{other} must cancel {listed([f'the {hole}' for hole in holes], 'or')}."
        if len(holes) == len(rules.holes):
            yield f"{other} must cancel: any hole will do."
    elif on and not restart:
        yield f"That wins for {names[on[0]]} if it is still {target} when the round ends."
    if not game.settled:
        due = "AB".index(game.next)
        if rules.step_off and due in been_on and not on:
            yield f"{names[due]} steps back on with {counted(hands[due], 'washer')}."
        return

    scored = f"{names[0]} {points[0]}, {names[1]} {points[1]}" if any(points) else "no points"
    yield f"Round {number}: {scored}."
    yield f"It is {shown(*score)}."
    if on and not restart:
        why = f"with exactly {target}" if len(on) == 1 else f"for being on {target} first"
        yield wins(game, on[0], score, why)
        if not hands[1 - on[0]]:
            loser = " & ".join(game.players[1 - on[0]])
            yield wins(game, on[0], score, f"with {loser} out of washers to cancel the {target}")
        return
    if rules.bust == "none":
        yield from of_the_score(game, score, win_by=1)
    if rules.skunk and max(score) >= rules.skunk and min(score) <= 0:
        yield wins(game, score.index(max(score)), score, "by a skunk")
    if rules.order == "last-in":
        first, had, level = drops[-1][0] if drops else None, "the last washer in", "nothing dropped"
    else:
        first = None if points[0] == points[1] else points.index(max(points))
        had, level = "more points", "the points were equal"
    following = throwers(game, number + 1)
    if first is None:
        yield f"{following['AB'.index(game.settled.first)]} throws first, as {level}."
    elif following[first] == names[first]:
        yield f"{names[first]} throws first, having had {had}."
    else:
        yield f"{following[first]} throws first, as {names[first]} had {had}."


def wins(game, side, score, why):
    team = game.players[side]
    verb = "win" if team[1:] else "wins"
    return f"{' & '.join(team)} {verb} {shown(score[side], score[1 - side])}, {why}."


def of_the_score(game, score, win_by):
    target, lead, ahead = game.rules.target, abs(score[0] - score[1]), score.index(max(score))
    if lead == 0:
        yield f"Level on {score[0]}, so play goes on."
    elif lead < win_by:
        yield f"A win needs a lead of {win_by}, so play goes on."
    elif min(score) >= target:
        yield wins(game, ahead, score, f"with the higher score, as both reached {target}")
    elif max(score) >= target:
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
        ("3", distance + radius < rules.lines[0]),
        ("2", distance + radius < rules.lines[1]),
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
    worth = dict(zip("123HC", (*rules.zones, rules.hanger, corner), strict=True))
    points = [0, 0]
    for side, name in enumerate(names):
        best = next((w for w in lying if w[1] != side and rules.count == "ahead"), None)
        own = [zone for at, s, zone in lying if s == side and (not best or at < best[0])]
        if rules.qualify and all("123HC".index(zone) + 1 < rules.qualify for zone in own):
            needed = f"a weight in the {rules.qualify} or better"
            yield f"{name} scores nothing without {'a hanger' if rules.qualify == 4 else needed}."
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
    yield from of_the_score(game, score, rules.win_by)
    following, opened = throwers(game, number + 1), "AB".index(before.next)
    won = points.index(max(points))
    first, hammer = following[won], following[1 - won]
    if rules.turns == "solo":
        yield f"{following[opened]} throws first, as the order never changes."
    elif points[0] == points[1]:
        yield f"The points were equal, so the hammer passes to {following[opened]}."
    elif first == names[won]:
        yield f"{first} throws first for winning the frame, so {hammer} has the hammer."
    else:
        yield f"{names[won]} won the frame, so {first} throws first and {hammer} has the hammer."
