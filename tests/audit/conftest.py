import pytest


@pytest.fixture
def audit(engine):
    """Audit pairs of a question and an answer."""

    def run(*exchanges, **options):
        text = "".join(f"Q. {asked}\nA. {answer}\n" for asked, answer in exchanges)
        return engine.audit(text, **options)

    return run
