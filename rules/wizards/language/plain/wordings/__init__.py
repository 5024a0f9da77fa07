"""The forms that orders take in plain English. The rulebook's own declarations write them back."""

from rules.wizards.language.plain.wordings import grave, heroes, marches, realm, shires

WORDINGS = (*marches.WORDINGS, *shires.WORDINGS, *realm.WORDINGS, *heroes.WORDINGS, *grave.WORDINGS)
