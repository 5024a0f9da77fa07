from msgspec import defstruct, inspect

from bot.store.schema import current_format
from tests.bot.store.shapes import digests, recorded, shape


def test_no_stored_shape_changes_without_a_new_format():
    today, released = digests(), recorded().get(str(current_format()), {"host": None})
    changed = [name for name, digest in released.items() if today.get(name) != digest]
    assert not changed, "See “Changing a stored shape” in docs/architecture.md"


def test_a_shape_is_its_fields_types_and_defaults_but_not_its_name():
    def of(name, *fields):
        return shape(inspect.type_info(list[defstruct(name, fields) | None]))

    first = of("Army", ("size", int, 1))
    assert of("Troop", ("size", int, 1)) == first
    others = [of("Army", ("size", int, 2)), of("Army", ("size", float, 1)), of("Army", ("men", int, 1))]
    assert first not in [*others, of("Army", ("size", int, 1), ("tired", bool, False))]
