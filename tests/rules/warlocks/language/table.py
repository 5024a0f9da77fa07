"""The position in which the reader's tests type their orders."""

from functools import cache

from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, read, state_from, write

POSITION = """
warlocks:
  Ada: {tower: EH, school: fire, deity: mahnya, mana: 15, project: attunement_2, knows: [magic_1, attunement_1]}
  Bo: {tower: D, school: air, deity: neevrond, mana: 15, knows: [magic_1, magic_2]}
provinces:
  EH: {pieces: {army: 1}, improvements: [temple]}
  H: {owner: Ada, pieces: {army: 2, hellhound: 1}, improvements: [vault]}
  LZ: {owner: Ada, improvements: [keep], node: true}
  NR: {owner: Ada}
  WH: {pieces: {army: 1}}
  D: {pieces: {army: 3, avian: 1}, improvements: [temple]}
  WD: {owner: Bo, pieces: {avian: 2}}
  SF: {owner: Bo}
heroes:
  Maya Silverhawke: {employer: Ada, at: H, traits: [general], pay: 3}
  Gideon Pike: {at: EH, traits: [scholar], pay: 4}
  Hester Crowe: {employer: Bo, captor: Ada, at: H, traits: [builder], pay: 4}
"""


@cache
def view_of(seat="Ada"):
    rules = default_rules()
    return View(rules, state_from(POSITION, rules), seat)


def typed(text, seat="Ada", view=None):
    """The reading of the text into an empty draft, and its orders as canonical text."""
    view = view or view_of(seat)
    reading = read(view, [], text)
    return [write(view.rules, order) for order in reading.orders], reading
