"""Every scenario in tests/cases/, played as `turnwarden try` plays it. `-k WORD` picks some by name."""

from pathlib import Path

import pytest

from bot.host.offline.scenarios import load_case

FOLDER = Path(__file__).parent / "cases"
CASES = sorted(FOLDER.glob("*/**/*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.relative_to(FOLDER).with_suffix("").as_posix())
def test_the_turn_ends_as_the_scenario_expects(path):
    case = load_case(path.name, path.read_bytes())
    assert case.expect, "a case must expect something"
    result = case.play()
    mismatches = result.mismatches()
    if "refused" not in case.expect:  # or a mistyped order could pass for one that failed as it should
        mismatches += [f"{seat}'s orders were refused: {lines}" for seat, lines in result.data["refused"].items()]
    if mismatches:
        pytest.fail("\n".join(mismatches), pytrace=False)
