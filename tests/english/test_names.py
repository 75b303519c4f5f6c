import pytest


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("We thanked Judge Amara Nwosu.", ["There is a person called Judge Amara Nwosu."]),
        ("We thanked Rose.", ["There is a person called Rose."]),
        ("We sailed to the Netherlands.", ["There is a country called the Netherlands."]),
        ("We drove across Nevada.", ["There is a place called Nevada."]),
        ("We sued the Bank of England.", ["There is an organization called the Bank of England."]),
        ("They met on Elm St. in May.", ["There is a place called Elm St."]),
        ("We waited on 23rd St. for an hour.", ["There is a place called 23rd St."]),
        ("We ordered a CT Scan on Tuesday.", []),
        ("Great Service", []),
    ],
)
def test_name_and_its_class(said, text, wanted):
    assert said(text, "name") == wanted


def test_a_people_is_not_a_name(said):
    assert said("The Italians objected.") == ["There are Italians."]
