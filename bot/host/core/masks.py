"""Anonymous games: what stands for a person in posts and in the GMs' log, and the names that seats are dealt.

`Change.post` passes every post through `screened`, so an action names and pings people as in any game.
"""

import secrets
from collections.abc import Iterable, Sequence

from msgspec import structs

from bot.store.model import Chair, Game
from bot.store.posts import Action, Button, DirectMessage, Mention, Name, Notice, Post, SignUp, Span
from rules.core.names import fold

_NAMES = [
    "Avocet",
    "Bittern",
    "Brambling",
    "Bunting",
    "Chough",
    "Curlew",
    "Dipper",
    "Dunlin",
    "Egret",
    "Fulmar",
    "Gannet",
    "Godwit",
    "Goshawk",
    "Grebe",
    "Heron",
    "Hoopoe",
    "Ibis",
    "Jackdaw",
    "Kestrel",
    "Lapwing",
    "Linnet",
    "Magpie",
    "Nightjar",
    "Nuthatch",
    "Oriole",
    "Osprey",
    "Petrel",
    "Pipit",
    "Plover",
    "Puffin",
    "Redshank",
    "Shrike",
    "Siskin",
    "Skua",
    "Snipe",
    "Starling",
    "Tanager",
    "Toucan",
    "Wagtail",
    "Waxwing",
    "Whimbrel",
    "Wigeon",
]


def screened(game: Game, post: Post) -> list[Post]:
    """What is sent in place of a post. While masks are on it names no player, and whoever it would ping gets a DM."""
    if not game.masked:
        return [post]
    if isinstance(post, DirectMessage):  # word in the channel of a failed DM would point at the person
        return [DirectMessage(post.user_id, structs.replace(post.notice, spans=worded(post.notice.spans)), secret=True)]
    if isinstance(post, SignUp):
        kept = [chair for chair in game.chairs if chair.user_id in post.ping]
        return [SignUp(post.commitment), *(_rematch_call(game, chair) for chair in kept)]
    if not isinstance(post, Notice):
        return [post]
    spans = worded(post.spans)
    named = {span.user_id for span in spans if isinstance(span, Mention)}
    public = structs.replace(post, spans=spans, ping=tuple(user_id for user_id in post.ping if user_id in named))
    return [public, *(call(game, user_id, spans, post.buttons) for user_id in post.ping if user_id not in named)]


def worded(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The spans with each mention's alias in its place. An empty alias takes the space after it along."""
    said: list[Span] = []
    dropped = False
    for span in spans:
        if isinstance(span, Mention) and span.alias is not None:
            said += [span.alias] * bool(span.alias)
        elif not (dropped and span == " "):
            said.append(span)
        dropped = isinstance(span, Mention) and span.alias == ""
    return tuple(said)


def call(game: Game, user_id: int, spans: Sequence[Span], buttons: tuple[Button, ...] = ()) -> DirectMessage:
    """The DM that stands for a ping."""
    return DirectMessage(user_id, Notice((Name(game.name), ": ", *spans), buttons), secret=True)


def _rematch_call(game: Game, chair: Chair) -> DirectMessage:
    assert chair.user_id is not None
    said = "a rematch! Your seat is kept, as ", Name(chair.seat), " and with a blank sheet. Join changes either."
    return call(game, chair.user_id, said, (Button(Action.JOIN),))


def deal_name(chairs: Sequence[Chair]) -> str:
    """A free name, at random, so that it says nothing of who joined or when."""
    taken = {fold(chair.seat) for chair in chairs}
    free = [name for name in _NAMES if fold(name) not in taken]
    pairs = (f"{one}-{other}" for one in _NAMES for other in _NAMES if one != other)
    return secrets.choice(free or [name for name in pairs if fold(name) not in taken])


def seat_anywhere(chairs: list[Chair], chair: Chair) -> None:
    """Adds a chair at a random place, so that the order of the seats is not the order of joining."""
    chairs.insert(secrets.randbelow(len(chairs) + 1), chair)
