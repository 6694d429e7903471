"""Whatever is loaded and removed, and in whatever order, no text is lost and none outstays."""

from pathlib import Path
from random import Random

import pytest

from polarity_rules.loading import loader, removal
from polarity_rules.loading.loader import LoadOptions
from polarity_rules.loading.publishing import Draft
from polarity_rules.reading import ReadOptions
from support import write_csv

HEADER = ("review_id", "date", "stars", "product", "town", "text")
FAULTS = """
    select 'id', review_id from reviews group by all having count(*) > 1
    union all select 'key', min(review_id) from reviews group by review_key having count(*) > 1
    union all
    select 'tokens', review_id from reviews anti join review_tokens using (review_key)
    union all
    select 'versions', review_id from reviews full join review_versions using (review_key)
    where has_current_text is distinct from coalesce(text_hash = md5(text)::uuid, false)
    union all
    select 'attribute', review_id
    from reviews full join review_attributes using (review_key, review_id)
    where (extra ->> 'town') is distinct from value
"""


def some_rows(random):
    """Draw from so few values that ids, texts and dates all collide."""
    prefix = random.choice(["", "r", "r", "gp:AOqpTOx"])
    columns = [place for place in range(5) if random.random() < 0.7] + [5]
    rows = []
    for number in sorted(random.choices(range(1, 12), k=random.randint(1, 9))):
        row = [f"{prefix}{number}", f"2024-01-{number:02}", 5, "kettle", "Oslo", f"Text {number}"]
        for place, others in enumerate(
            (["", "2024-02-01"], ["", 1], ["", "toaster"], ["", "Rome"], ["Good", "Long " * 20]), 1
        ):
            if random.random() < 0.15:
                row[place] = random.choice(others)
        rows.append([row[place] for place in columns])
    return rows, [HEADER[place] for place in columns]


@pytest.mark.parametrize("seed", range(2))
def test_the_tables_hold_just_the_texts_that_the_loaded_files_gave(tmp_path, seed):
    random, given, keys = Random(seed), {}, {}
    files = [tmp_path / f"{name}.csv" for name in "abcd"]
    headers = {}
    with Draft(Path("test"), tmp_path, as_package=False).open() as connection:
        for _ in range(12):
            if given and random.random() < 0.25:
                del given[file := random.choice(sorted(given))]
                removal.remove(connection, tmp_path, [file], [])
            else:
                chosen = random.sample(files, random.randint(1, 2))
                for file in chosen:
                    if file not in given or random.random() < 0.7:
                        rows, headers[file] = some_rows(random)
                        write_csv(file, rows, headers[file])
                        given.setdefault(file, set()).update(row[-1] for row in rows)
                shared = set(HEADER).intersection(*(headers[file] for file in chosen))
                is_named = "review_id" in shared and random.random() < 0.3
                reading = ReadOptions(
                    id_column="review_id" if is_named else None,
                    keep_columns=tuple(shared & {"town"}),
                )
                options = LoadOptions(reading, language="en", lexicon="none")
                loader.load(connection, tmp_path, chosen, options)
                stored = connection.sql("from reviews order by all").fetchall()
                again = loader.load(connection, tmp_path, chosen, options)
                assert again.verdicts == {"present": again.rows}
                assert connection.sql("from reviews order by all").fetchall() == stored

            texts = connection.sql("select text from reviews union select text from review_history")
            assert {text for (text,) in texts.fetchall()} == set().union(*given.values())
            assert connection.sql(FAULTS).fetchall() == []
            for key, *review in connection.sql(
                "select review_key, review_id, text from reviews"
            ).fetchall():
                assert keys.setdefault(key, review) == review
