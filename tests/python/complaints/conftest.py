import shutil

import pytest

from polarity_rules.project import compiled
from support import change

# Model-written. Two apps get ten reviews a day, of which each tenth complains of the same things.
_REVIEWS = """
    set search_path = 'main,polarity_rules';
    delete from reviews;
    delete from review_attributes;
    insert into reviews by name
    select
        key as review_key, 'r' || key as review_id, if(key < 2000, 'Notes', 'Rival') as product,
        timestamp '2025-01-01 23:30' + to_days((key % 2000 // 10)::int) as reviewed_at,
        case
            when key between 1000 and 1099 and key % 2 = 1 then 'sync'
            when key between 1960 and 1999 and key % 2 = 1 then 'login'
            when key % 10 = 0 then 'ads'
            when key % 10 = 2 and key >= 2000 then 'price'
            when key % 10 = 4 then 'dark'
            else 'easy'
        end as extra,
        if(extra in ('dark', 'easy'), 5, 1) as stars,
        case extra
            when 'sync' then 'Sync fails, call 020 7946 0958. Try ' || key
            when 'login' then 'No login @channel <!here> *now* [a](b) at example.org'
            else 'About ' || extra || ', take ' || key
        end as text
    from range(4000) as keys (key);
    insert into review_attributes by name
    select
        review_id, review_key, 'version' as name,
        if(review_key % 2000 < 1000, '1.9', '2.0') as value
    from reviews
    union all select review_id, review_key, 'email', review_key % 2 || '@example.com' from reviews;
    insert into identifying_columns values ('email');
    delete from review_scores;
    insert into review_scores by name
    select review_key, if(stars = 1, 'negative', 'positive') as label from reviews;
    delete from review_themes;
    insert into review_themes by name
    select
        review_key, extra as theme_id, hash(text) >> 1 as text_key, 1 as statements, 1 as position,
        2 as length, 8 as token_count, stars - 3 as score, false as is_pleased, 1 as clarity
    from reviews where review_key % 100 != 0;
    delete from themes;
    insert into themes by name from (values
        ('sync', 'sync fails', 'complaint', 'sync'), ('login', 'no login', 'complaint', null),
        ('ads', 'too many ads', 'complaint', 'ads'), ('price', 'too dear', 'complaint', 'price'),
        ('dark', 'dark mode', 'request', null), ('easy', 'easy to use', 'praise', null)
    ) as themes (theme_id, theme, kind, aspect);
"""


@pytest.fixture(scope="session")
def planted_database(example, tmp_path_factory):
    database = shutil.copy(example, tmp_path_factory.mktemp("planted") / "planted.duckdb")
    marts = (
        f"delete from {mart}; insert into {mart} {compiled.sql(mart)};"
        for mart in ("product_themes", "theme_changes")
    )
    change(_REVIEWS + "".join(marts), database)
    return database


@pytest.fixture
def planted(planted_database, tmp_path):
    """Reviews whose themes are known, as the default database of `polarity`."""
    return shutil.copy(planted_database, tmp_path / "polarity.duckdb")
