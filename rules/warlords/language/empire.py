"""Orders of the empire as a whole: surrender, proclamations and the end of its turn."""

from rules.core.orders.declaration import OrderType, proclamation
from rules.warlords.orders import Accept, End, Refuse, Say, Surrender

SURRENDER = OrderType(
    Surrender,
    "offer surrender",
    about="To a player who is far ahead. See Victory.",
    other_forms=["surrender", "offer to surrender"],
    grave=True,
    key="surrender",
    label="Offer to surrender",
    icon="🏳️",
)
ACCEPT = OrderType(
    Accept,
    "accept surrender",
    about="Wins the game, once every rival has offered.",
    grave=True,
    label="Accept the surrender",
    hint="You win",
    icon="👑",
)
REFUSE = OrderType(
    Refuse,
    "refuse surrender",
    about="The rivals then unite against you.",
    verbs="reject, decline",
    grave=True,
    label="Refuse the surrender",
    hint="They will all unite against you",
    icon="⚔️",
)
SAY = proclamation(Say, "What do you say to all?", about="It appears in the next update.")
END = OrderType(
    End,
    "end [turn|go]",
    about="The panel's End my go does the same, and so does the deadline.",
    exact_verbs="done, pass, end turn, end of turn, finish turn, finish my turn",
    grave=True,
)

TYPES = SURRENDER, ACCEPT, REFUSE, SAY, END
