"""Every order in its terse form, as the rulebook writes it."""

from rules.wizards.language.city import CITY_ORDERS, GLOBAL_ORDERS
from rules.wizards.language.shire import SHIRE_ORDERS, STANDING_ORDERS

TYPES = (*GLOBAL_ORDERS, *CITY_ORDERS, *SHIRE_ORDERS, *STANDING_ORDERS)
