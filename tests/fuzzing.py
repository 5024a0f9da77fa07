"""Seeded random tests that are short in the quick suite and long in the soak."""

import pytest
from hypothesis import given, settings


def sizes(quick, long):
    """Runs a test with each as its `size`."""
    return pytest.mark.parametrize("size", [quick, pytest.param(long, marks=pytest.mark.soak)])


def examples(*strategies, quick, long):
    """Hypothesis's `given`, with that many examples."""

    def decorate(check):
        @sizes(quick, long)
        def test(size):
            settings(derandomize=True, deadline=None, max_examples=size)(given(*strategies)(check))()

        return test

    return decorate
