"""Each order's canonical text."""

from rules.warlords import orders as verbs
from rules.warlords.armies import part_text
from rules.warlords.orders import Order, Part
from rules.warlords.rulebook import Rules

_FORMS: dict[type, str] = {
    verbs.Move: "move {stack} to {to}",
    verbs.Attack: "attack {target} with {stack}",
    verbs.Search: "search {site} with {stack}{about}",
    verbs.Join: "join {stack} to {partner}",
    verbs.Split: "split {stack}",
    verbs.Park: "park {stack}",
    verbs.Wait: "wait {stack}",
    verbs.Halt: "halt {stack}",
    verbs.Disband: "disband {stack}",
    verbs.Onward: "continue",
    verbs.Produce: "produce {kind} in {city}{to}",
    verbs.Stop: "stop production in {city}",
    verbs.Fortify: "build walls in {city}",
    verbs.Raze: "raze {city}",
    verbs.BuildTower: "build tower with {stack}",
    verbs.RazeTower: "raze tower with {stack}",
    verbs.Take: "take {item} with {hero}",
    verbs.Drop: "drop {item} with {hero}",
    verbs.Hire: "hire hero",
    verbs.Decline: "decline hero",
    verbs.Rename: "name {hero} as {name}",
    verbs.Surrender: "offer surrender",
    verbs.Accept: "accept surrender",
    verbs.Refuse: "refuse surrender",
    verbs.Say: "say {text}",
    verbs.End: "end turn",
}


def write(rules: Rules, order: Order) -> str:
    fields = {name: getattr(order, name) for name in order.__struct_fields__}
    part: Part = fields.get("part", ())
    if part:
        fields["stack"] = f"{part_text(rules, part)} from {fields['stack']}"
    for name in ("to", "target", "site", "city"):
        if fields.get(name) is not None:
            fields[name] = rules.place_name(fields[name])
    if isinstance(order, verbs.Produce):
        fields |= {"kind": rules.armies[order.kind].name, "to": f" for {fields['to']}" if order.to else ""}
    elif isinstance(order, verbs.Take | verbs.Drop):
        fields["item"] = rules.artifacts[order.item].name if order.item else "all"
    elif isinstance(order, verbs.Search) and order.about:
        subject = rules.artifacts.get(order.about) or rules.map.sites[order.about]
        fields["about"] = f" about {subject.name}"
    return _FORMS[type(order)].format(**fields)
