"""A battle as someone types it: bonuses, pieces or places on each side."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import listed, many, quoted
from rules.core.report import Odds
from rules.core.sheet import Seat
from rules.core.versus import split_sides
from rules.warlocks import fog, hints, stats
from rules.warlocks.odds import field
from rules.warlocks.odds.duels import POSITION_LIMIT, SIDE_LIMIT, Combatant, best_first, outlook
from rules.warlocks.orders import force
from rules.warlocks.phrases import capital, monster_names
from rules.warlocks.rulebook import UNKNOWN, Rules
from rules.warlocks.view import View

TEXT_LIMIT = 2000

_FORM = 'Write attackers v defenders, as bonuses ("2,0 v 1") or as pieces ("2 armies v army, keep")'
_BETWEEN = re.compile(r"[,;&]|\b(?:and|with|behind|in|at)\b| \+ (?=\D|\d+ ?[a-z])")
_BONUSES = re.compile(r"[+-]?\d{1,4}(?: [+-]?\d{1,4})*")
_ITEM = re.compile(
    r"(?:(?:an?|the|my) )?(?:(?P<count>\d{1,6})(?: ?[x×*](?![a-z]))? ?)?(?P<name>[^\W\d].*?)??"
    r"(?: [x×*] ?(?P<times>\d{1,6}))? ?(?P<bonus>[+-] ?\d{1,4})?"
)
_REPEATED = re.compile(r"(\d{1,6}) ?[x×*] ?([+-]?\d{1,4})")
_Thing = tuple[str, str]
"""A piece, a wall or a place, and its id."""


def odds(rules: Rules, text: str, view: View | None = None) -> Odds:
    """The odds of the battle that the text describes. Raises Refusal.

    With a view, places stand for the pieces in them, and named pieces that attack a place are the reader's own.
    """
    sides = split_sides(re.sub("[−–—]", "-", unicodedata.normalize("NFKC", text)).casefold(), TEXT_LIMIT)
    if len(sides) != 2:
        raise Refusal(f"{_FORM}{', or as places (FROM v TO)' if view else ''}.")
    reader = _Reader(rules, view)
    theirs = reader.side(sides[1], "defense")
    ours = reader.side(sides[0].removeprefix("from "), "attack")
    reader.require_one_form()
    result = outlook(rules, ours, theirs)
    if result is None:
        raise Refusal(
            "With antitheses among so many pieces, there are too many ways for it to go. Odds follow at most "
            f"{POSITION_LIMIT:,}, and fewer among many kinds of piece. Try a smaller battle."
        )
    lines = [
        f"Attacking: {_roll_call(rules, ours)}.",
        f"Defending{f' {rules.place(reader.field)}' if reader.field else ''}: {_roll_call(rules, theirs)}.",
    ]
    if reader.bearers:
        lines.append(f"That is with {listed(reader.bearers, 'and')} riding along.")
    if any(rules.antitheses(a, d) for a in {c.kind for c in ours} for d in {c.kind for c in theirs}):
        lines.append(f"Between antitheses the attacker has {rules.combat.antithesis_bonus:+}, and dies on a draw.")
    if secret := [seat for seat in reader.owners if view and fog.hidden(view.state, seat)]:
        lines.append(f"That leaves out any bonus from the research of {listed(secret, 'and')}, which is secret.")
    there = [each for each in view.state.unknowns if each.at == reader.field and not each.newborn] if view else []
    if there and not theirs:
        lines.append(f"{capital(monster_names(there) or 'the Unknown')} there will have moved on.")
    if theirs:
        lines.append(
            f"On average the attackers lose {result.attackers_lost:.2f}, with {result.attackers_sent_back:.2f} sent "
            f"back, and the defenders lose {result.defenders_lost:.2f}."
        )
    where = f" in {rules.place(reader.field)}" if reader.field else ""
    return Odds(result.wins, lines, (_roll_call(rules, ours), _roll_call(rules, theirs) + where))


class _Reader:
    """Parses a battle's two sides: the defenders first, since attackers' bonuses depend on where the battle is."""

    def __init__(self, rules: Rules, view: View | None) -> None:
        self.rules, self.view = rules, view
        self.field: str | None = None
        self.any_named = False
        self.bearers: list[str] = []
        """The Heroes who are taken to ride with the attackers, for their artifacts."""
        self.owners: dict[Seat, None] = {}
        """Those whose provinces are named."""
        self.lone_number = 0
        """A side's only bonus, if it has no sign and so could be a count."""
        things: dict[_Thing, Sequence[str]] = {("piece", k): (p.name, p.plural, k) for k, p in rules.pieces.items()}
        things[("piece", UNKNOWN)] = ("Unknown",)
        things |= {("wall", key): (wall.name, key) for key, wall in rules.improvements.items() if wall.defense}
        things[("wall", "")] = ("Tower",)
        if view:
            things |= {("place", code): (place.name, code) for code, place in rules.map.provinces.items()}
        self.monsters = {each.name: each for each in view.state.unknowns if each.name} if view else {}
        things |= {("monster", name): (name, name.lower().removeprefix("the ")) for name in self.monsters}
        if "unknown" in (name.lower().removeprefix("the ") for name in self.monsters):
            del things["piece", UNKNOWN]
        self.names = Names(things, "piece or province" if view else "piece")

    def side(self, text: str, role: stats.Role) -> list[Combatant]:
        line: list[Combatant] = []
        walls: dict[str, int] = {}
        seen: set[str] = set()
        items = list(filter(None, map(str.strip, _BETWEEN.split(text))))
        bonuses = " ".join(item for item in items if _BONUSES.fullmatch(item) or _REPEATED.fullmatch(item))
        if bonuses.isdecimal():
            self.lone_number = int(bonuses) or self.lone_number
        for item in items:
            if _BONUSES.fullmatch(item):
                line += [Combatant("", int(bonus)) for bonus in item.split()]
            elif repeated := _REPEATED.fullmatch(item):
                line += [Combatant("", int(repeated[2]))] * int(repeated[1])
            else:
                line += self._named(item, role, walls, seen)
            if len(line) > SIDE_LIMIT:
                raise Refusal(f"Odds are worked out for at most {SIDE_LIMIT} pieces a side.")
        if not line and not seen:
            raise Refusal(f"Nobody is {'attacking' if role == 'attack' else 'defending'}. {_FORM}.")
        return [replace(each, bonus=each.bonus + sum(walls.values())) for each in line]

    def require_one_form(self) -> None:
        """Raises Refusal for a form such as `2 armies v 3`, whose 3 could be a count or a bonus."""
        if self.any_named and (number := self.lone_number):
            armies = many(number, "army", "armies")
            raise Refusal(
                f'Is "{number}" {armies}, or one piece with a bonus of +{number}? '
                f'Ask again with "{armies}" or "+{number}" in its place.'
            )

    def _named(self, item: str, role: stats.Role, walls: dict[str, int], seen: set[str]) -> list[Combatant]:
        parts = _ITEM.fullmatch(item)
        if not parts or not parts["name"]:
            raise Refusal(f"{quoted(item)} is neither a bonus nor a piece. {_FORM}.")
        sort, key = self.names.find(parts["name"])
        self.any_named |= sort != "wall"
        extra = int((parts["bonus"] or "0").replace(" ", ""))
        count = parts["count"] or parts["times"]
        if sort == "piece":
            return [Combatant(key, self._bonus(key, role) + extra)] * int(count or 1)
        if count:
            raise Refusal(f"Only pieces can be counted, so {quoted(item)} is unclear. {_FORM}.")
        if sort == "monster":
            monster = self.monsters[key]
            if role == "defense" and not self.field:
                self.field = monster.at
            return [Combatant(UNKNOWN, (monster.attack if role == "attack" else monster.defense) + extra, name=key)]
        if sort == "wall":
            if role == "attack":
                raise Refusal(f"A {self.names.name((sort, key))} helps only the defenders.")
            walls[key] = extra + (self.rules.improvements[key].defense if key else self.rules.base.tower_defense)
            return []
        if key in seen:
            return []
        seen.add(key)
        return [replace(each, bonus=each.bonus + extra) for each in self._stationed(key, role, len(seen))]

    def _bonus(self, kind: str, role: stats.Role) -> int:
        view = self.view
        if kind == UNKNOWN:
            return 0
        if view and self.field and role == "attack" and view.seat in view.state.warlocks:
            return field.attackers(self.rules, view.state, view.seat, ((kind, 1),), self.field)[0].bonus
        return self.rules.pieces[kind].attack if role == "attack" else self.rules.pieces[kind].defense

    def _stationed(self, code: str, role: stats.Role, number: int) -> list[Combatant]:
        assert self.view is not None
        rules, state = self.rules, self.view.state
        if (memory := fog.memory_of(state, code)) and not field.staying(state, code):
            raise Refusal(
                f"{rules.place(code)} is {hints.remembered(rules, memory)}. "
                'Name the pieces that you expect there instead, as in "3 armies v 2 armies, keep".'
            )
        if owner := state.provinces[code].owner:
            self.owners[owner] = None
        if role == "defense":
            if self.field:
                raise Refusal("A battle is fought in one province. Name only one after the v.")
            self.field = code
            return field.defenders(rules, state, code)
        province = state.provinces[code]
        if code == self.field:
            raise Refusal(f"{rules.place(code)} cannot attack itself.")
        if unknowns := [each for each in state.unknowns if each.at == code and not each.newborn]:
            return [Combatant(UNKNOWN, each.attack, name=each.name) for each in unknowns]
        if not province.pieces:
            raise Refusal(f"There are no pieces in {rules.place(code)}. Name them instead, as in 2 armies.")
        escort = [name for name, hero in state.heroes.items() if hero.at == code and hero.serves(province.owner)]
        escort = [name for name in escort if state.heroes[name].boons]
        self.bearers += escort
        pieces = force(province.pieces)
        return field.attackers(rules, state, province.owner, pieces, self.field or code, escort, (), number)


def _roll_call(rules: Rules, line: Sequence[Combatant]) -> str:
    def called(kind: str, count: int) -> str:
        if kind in rules.pieces:
            return rules.counted(kind, count)
        return many(count, "Unknown" if kind else "piece")

    groups = Counter(Combatant(each.kind, each.bonus, name=each.name) for each in best_first(line))
    return ", ".join(f"{c.name or called(c.kind, count)} at {c.bonus:+}" for c, count in groups.items()) or "nobody"
