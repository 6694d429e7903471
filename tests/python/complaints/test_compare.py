import json

import pytest

from support import change


def differences(polarity, *arguments):
    rows = json.loads(polarity("compare", *arguments, "--json").out)
    return {row["theme"]: (row["share_a"], row["share_b"]) for row in rows}


def test_products_differ_only_where_they_really_do(polarity, planted):
    # Praise is 76.5% against 70%: sure, but slight.
    assert differences(polarity, "notes", "Rival") == {
        "too dear": (0, 0.1),
        "sync fails": (0.025, 0),
        "no login": (0.01, 0),
    }
    out = polarity("compare", "Notes", "Rival").out
    assert out.index("More in Notes") < out.index("[20 are one text]") < out.index("More in Rival")
    assert "7946" not in out


def test_versions_are_compared_within_a_product(polarity, planted):
    expected = {"sync fails": (0, 0.05), "no login": (0, 0.02)}
    assert differences(polarity, "1.9", "2.0", "--by", "version", "--product", "Notes") == expected
    ran = polarity("compare", "1.9", "2.0", "--by", "version", "--product", "Rival")
    assert "No theme differs by more than chance" in ran.out
    change("update review_attributes set value = '7' where value = '1.9' and review_key >= 2000")
    assert differences(polarity, "1.9", "2.0", "--by", "version") == expected


def test_a_column_of_people_is_used_only_when_it_is_named(polarity, planted):
    assert differences(polarity, "0@example.com", "1@example.com", "--by", "email")
    assert "email 0@example.com" in polarity("complaints", "--by", "email").out
    assert "example.com" not in polarity("changes").out + polarity("complaints").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Notes", "notes"], "Both sides are 'Notes'"),
        (["Notes", "Rivals"], "There is no product 'Rivals'. Try 'Rival'."),
        (["1.9", "2", "--by", "version"], "There is no version '2'. Try '2.0'."),
        (["1.9", "2.0", "--product", "Notes"], "--product needs --by"),
    ],
)
def test_a_wrong_side_names_its_cause(polarity, planted, arguments, message):
    assert message in polarity("compare", *arguments, fails=True).err
