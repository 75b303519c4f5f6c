import pytest
from hypothesis import HealthCheck, settings

from presup import Engine

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def engine():
    return Engine()


@pytest.fixture(scope="session")
def said(engine):
    """The sentences that `extract` gives, of one family if it is named."""

    def sentences(text, family=None, **options):
        found = engine.extract(text, **options)
        return [each.text for each in found if family in (None, each.family)]

    return sentences
