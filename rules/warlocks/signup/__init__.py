"""Sign-up: the form, a player's answers, and the filling of whatever was left blank."""

from rules.warlocks.signup.filling import complete, computer_sheet, trial_sheets
from rules.warlocks.signup.questions import describe_sheet, form, read_sheet
from rules.warlocks.signup.starts import seats, usual_seats

__all__ = ["complete", "computer_sheet", "describe_sheet", "form", "read_sheet", "seats", "trial_sheets", "usual_seats"]
