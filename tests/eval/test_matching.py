import pytest

from eval.matching import align, overlap


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("There are boats.", "There is a boat.", 1),
        ("Somebody rowed earlier.", "Someone used to row.", 1),
        ("Ann didn’t row.", "Ann never rowed.", 1),
        ("Ann rowed.", "Ann did not row.", 0),
        ("Ann has a red boat.", "Ann has a boat.", 0.8),
        ("There is.", "There is.", 0),
    ],
)
def test_overlap(first, second, expected):
    assert overlap(first, second) == pytest.approx(expected)


def test_alignment_is_one_to_one_and_takes_the_closest_first():
    assert align(["Ann has a boat.", "Ann has a red boat."], ["Ann has a red boat."]) == {1: 0}


def test_two_thirds_is_not_close_enough():
    assert align(["There is a red boat."], ["There is a boat."]) == {}
