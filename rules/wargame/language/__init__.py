"""The Wargame's orders: `declarations` has each one, `rewording` its freer forms, and `menu` the panel's top."""

from rules.core.orders.language import Language
from rules.wargame.language.declarations import ORDER_TYPES
from rules.wargame.language.menu import top
from rules.wargame.language.reader import WargameReader
from rules.wargame.language.vocabulary import SMALL_WORDS

LANGUAGE = Language(
    *ORDER_TYPES,
    reader=WargameReader,
    top=top,
    words=SMALL_WORDS,
    advice="A go reads like: tech cavalry; build 4 cavalry; reinforce K8; attack K8 L8 M8; end. "
    "There are also sweep, move, gather, torpedo, blockade, dogfight and bomb.",
)
