"""An erased review stays out of later loads, and takes no other review with it."""

import duckdb
import pytest

from polarity_rules.loading.migration import prepare
from polarity_rules.loading.mirror import gather, mirror
from support import column, write_csv

WITH_ID = ("review_id", "stars", "text")
LONG = "The lid cracked in the second week, and the one they sent in its place cracked on day one."
ROWS = [(f"r{n}", 1 + n % 5, f"Text {n}") for n in range(8)]
TEXTS = "select text from reviews order by 1"


def erase(polarity, text):
    review_id = column(f"select min(review_id) from reviews where text = '{text}'")[0]
    polarity("remove", "--review", review_id)
    return review_id


@pytest.mark.parametrize("name", ["a.csv", "b.csv"])
@pytest.mark.parametrize("text", ["Text 0", "Text 0, edited"])
def test_it_stays_out_by_its_id_until_that_is_undone(polarity, name, text):
    polarity("load", write_csv("a.csv", ROWS, WITH_ID))
    polarity("remove", "--review", "r0")
    write_csv(name, [("r0", 1, text), *ROWS[1:], ("r9", 1, "Text 0")], WITH_ID)

    for counts in ("1 loaded + 7", "0 loaded + 8"):
        out = polarity("load", name).out
        assert f"9 rows = {counts} already present + 1 erased earlier + 0 rejected" in out
    assert "r0" not in column("select review_id from reviews")
    assert "erased already" in "".join(polarity("remove", "--review", "r0"))

    polarity("remove", "--undo", "--review", "r0")
    assert column("from polarity_rules.erased_reviews") == []
    polarity("load", name)
    assert column("select text from reviews where review_id = 'r0'") == [text]
    assert "'r0'" in polarity("remove", "--undo", "--review", "r0", fails=True).err


@pytest.mark.parametrize("text", ["ok", LONG])
def test_without_ids_only_one_of_its_copies_stays_out(polarity, text):
    rows = [(3, text), *(row[1:] for row in ROWS), (3, text)]
    polarity("load", write_csv("a.csv", rows))
    erase(polarity, text)
    for name, more in (("a.csv", []), ("b.csv", [(5, "New")]), ("c.csv", [(3, text)])):
        assert "1 erased earlier" in polarity("load", write_csv(name, rows + more)).out
    assert column(TEXTS).count(text) == 2


def test_another_shops_review_with_its_short_id_is_loaded(polarity):
    polarity("load", write_csv("a.csv", ROWS, WITH_ID))
    polarity("remove", "--review", "r0")
    others = [(review_id, stars, f"Other {text}") for review_id, stars, text in ROWS]
    assert "8 loaded" in polarity("load", write_csv("b.csv", others, WITH_ID)).out


def test_a_removed_file_can_be_loaded_again(polarity):
    polarity("load", write_csv("a.csv", ROWS, WITH_ID))
    polarity("remove", "a.csv")
    assert "8 loaded" in polarity("load", "a.csv").out


def mirrored(texts):
    rows = """
        select 'tickets' as source, unnest(map_keys(texts)) as review_id,
            unnest(map_values(texts)) as text, '1' as stars, null::text as product,
            null::timestamp as reviewed_at, null::text as extra
        from (select {}::map(text, text) as texts)
    """
    with duckdb.connect("polarity.duckdb") as connection:
        prepare(connection, "polarity.duckdb", as_package=True)
        gather(connection, rows.format(texts))
        return mirror(connection)


def test_a_models_row_stays_out_and_a_dropped_ones_bytes_can_be_wiped(polarity, tmp_path):
    kept = {"1": "Fine", "2": "Ring me"}
    mirrored(kept | {"3": "The quillfeather broke"})
    assert mirrored(kept).removed == 1
    assert b"quillfeather" in (tmp_path / "polarity.duckdb").read_bytes()

    assert "wiped" in "".join(polarity("remove", "--review", "3", "--review", "2"))

    assert b"quillfeather" not in (tmp_path / "polarity.duckdb").read_bytes()
    assert mirrored(kept | {"2": "Ring me now"}) == (0, 0, 0, 1)
