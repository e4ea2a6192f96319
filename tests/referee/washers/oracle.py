"""A round of washers, read naively from the rule book. It shares no code with the referee.

Each washer is a thing with a state, and every sum is done afresh. Sides are 0 and 1.
"""

from dataclasses import dataclass

SIDES = (0, 1)


@dataclass
class Washer:
    side: int
    hole: int
    state: str = "left"  # or cancelled, or lifted


@dataclass
class Fall:
    """One drop, with the running totals on either side of it."""

    washer: Washer
    knocked: bool
    cancelled: bool
    was: list
    now: list
    best_against: int | None


@dataclass
class Bust:
    side: int
    base: int
    points: int
    score: int
    rule: str
    lifted: int = 0
    given_up: int = 0


def more(a, b):
    return None if a == b else int(b > a)


class Round:
    def __init__(self, rules, start, first, number):
        self.rules, self.start, self.first, self.number = rules, list(start), first, number
        self.base, self.hands, self.lying = list(start), [rules.throws] * 2, [0, 0]
        self.washers, self.on, self.been_on = [], [], set()
        self.due, self.waiting, self.near = first, False, ""
        self.falls, self.busts_at_once = [], []  # of the last play

    def left(self, side):
        return [w.hole for w in self.washers if w.side == side and w.state == "left"]

    def nearest(self, side):
        if self.rules.count == "ahead" and self.left(1 - side):
            return 0
        return sum(self.rules.closest.value for letter in self.near if letter == "AB"[side])

    def since_base(self, side):
        own, theirs = self.left(side), self.left(1 - side)
        if self.rules.count == "ahead":
            own = [hole for hole in own if all(hole > other for other in theirs)]
        points = sum(own) + self.nearest(side)
        if self.rules.cancel == "net":
            return max(0, points - sum(theirs) - self.nearest(1 - side))
        return points

    def running(self):
        return [self.base[side] + self.since_base(side) for side in SIDES]

    def points(self):
        lifted = [w for w in self.washers if w.state == "lifted"]
        return [self.since_base(s) + sum(w.hole for w in lifted if w.side == s) for s in SIDES]

    def drop(self, side, hole, knocked=False):
        was, washer = self.running(), Washer(side, hole)
        if self.rules.cancel == "hole" and Washer(1 - side, hole) in self.washers:
            self.washers[self.washers.index(Washer(1 - side, hole))].state = "cancelled"
            washer.state = "cancelled"
        self.washers.append(washer)
        now = self.running()
        if self.rules.bust != "none":
            self.on = [s for s in dict.fromkeys([*self.on, *SIDES]) if now[s] == self.rules.target]
            self.been_on.update(self.on)
        best = max(self.left(1 - side), default=None)
        self.falls.append(Fall(washer, knocked, washer.state == "cancelled", was, now, best))

    def busts(self):
        """Of the sides that are over the target now."""
        rules, found = self.rules, []
        for side, total in enumerate(self.running()):
            if rules.bust == "none" or total <= rules.target:
                continue
            base, rule = self.base[side], str(rules.bust)
            scores = {"subtract": 2 * base - total, "overage": total % rules.target, "stay": base}
            if rule in scores:
                score = scores[rule]
            elif rule.endswith("+"):
                score = int(rule[:-1]) + total - rules.target
            else:
                score = int(rule)
            if score > rules.target - 1:
                score, rule = rules.target - 1, "cap"
            if rules.floor is not None and score < rules.floor:
                score, rule = rules.floor, "floor"
            found.append(Bust(side, base, total - base, score, rule))
        return found

    def plays_allowed_when_waiting(self):
        most = 99 if self.rules.closest.each else 1
        some = ["AB"[s] * n for s in SIDES for n in range(1, self.lying[s] + 1) if n <= most]
        return [f"near={letters}" for letters in [*some, "-"]]

    def play(self, text):
        self.falls, self.busts_at_once = [], []
        if text.startswith("near="):
            self.near, self.waiting, self.due = text[5:].strip("-"), False, None
            return
        by = self.due
        self.hands[by] -= 1
        for part in text.split("+"):
            if part[0] in "AB":
                self.lying["AB".index(part[0])] -= 1
                self.drop("AB".index(part[0]), int(part[1:]), knocked=True)
            elif part == "0":
                self.lying[by] += 1
            elif part != "x":
                self.drop(by, int(part))
        if self.rules.bust_at != "round":
            self.busts_at_once = self.busts()
        for bust in self.busts_at_once:
            self.base[bust.side] = bust.score
            for washer in self.washers:
                if washer.side == bust.side and washer.state == "left":
                    washer.state = "lifted"
                    bust.lifted += 1
            if self.rules.bust_at == "throw-and-stop":
                bust.given_up, self.hands[bust.side] = self.hands[bust.side], 0
        self.due = self.after(by)
        if self.rules.closest and not any(self.hands) and any(self.lying):
            self.due, self.waiting = self.first, True

    def after(self, by):
        if self.rules.step_off and self.on:
            if len(self.on) == 2 and self.rules.tie == "first":
                return None
            could = [1 - self.on[0]]
        else:
            could = [by, 1 - by] if self.rules.turns == "in-a-row" else [1 - by, by]
        return next((side for side in could if self.hands[side]), None)

    def restarts(self):
        return len(self.on) == 2 and self.rules.tie not in ("first", "play-on")

    def score(self):
        score = self.running()
        for bust in self.busts():
            score[bust.side] = bust.score
        return [self.rules.tie] * 2 if self.restarts() else score

    def feats(self, side):
        left, rules = self.left(side), self.rules
        had = set(left)
        if all(hole in left for hole in rules.holes):
            had.add("each")
        if any(left.count(hole) == rules.throws for hole in rules.holes):
            had.add("alike")
        return had & set(rules.outright)

    def outright(self):
        return more(bool(self.feats(0)), bool(self.feats(1)))

    def winner(self):
        """The side that wins if the round ends now, and by which rule."""
        rules, score = self.rules, self.score()
        ahead, clear = more(*score), abs(score[0] - score[1]) >= rules.win_by
        if self.outright() is not None:
            return self.outright(), "outright"
        if self.on and not self.restarts():
            if len(self.on) == 2:
                return self.on[0], "arrived-first"
            return self.on[
                0
            ], "stepped-off" if rules.step_off and rules.cancel != "none" else "exact"
        if rules.rounds and self.number >= rules.rounds and clear:
            return ahead, "rounds"
        if rules.bust == "none" and not rules.rounds and max(score) >= rules.target and clear:
            return ahead, "higher" if min(score) >= rules.target else "reached"
        for side in SIDES:
            if rules.skunk and score[side] >= rules.skunk and score[1 - side] <= 0:
                return side, "skunk"
        return None, None

    def earned_opening(self):
        score = self.score()
        return {
            "last-in": self.washers[-1].side if self.washers else None,
            "most-points": more(*self.points()),
            "leader": more(*score),
            "most-gained": more(*(score[side] - self.start[side] for side in SIDES)),
        }[self.rules.order]

    def following(self):
        first = self.first if self.earned_opening() is None else self.earned_opening()
        return Round(self.rules, self.score(), first, self.number + 1)
