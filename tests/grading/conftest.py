from functools import cache

import pytest

from vgdcore.grading import procedure
from vgdcore.messages.jobs import finish


@cache
def whole_suite(rule, costs, seed, suite=procedure.suite):
    return finish(suite(rule, costs, seed))


@pytest.fixture
def cases():
    return lambda rule, costs=False: whole_suite(rule, costs, 0)


@pytest.fixture
def only(monkeypatch):
    """Grade on part of the suite, to save time."""

    def restrict(is_kept, every=1):
        def suite(*terms):
            yield from ()
            return [case for case in whole_suite(*terms) if is_kept(case)][::every]

        monkeypatch.setattr(procedure, "suite", suite)

    return restrict
