"""What the manual promises of stars lost, on random reviews of many small products."""

import random

import duckdb
import pyarrow as pa
import pytest

from polarity_rules.project import compiled


@pytest.fixture(params=range(3))
def connection(request):
    chance = random.Random(request.param)
    reviews, said = [], []
    for product in range(150):
        weights = [chance.random() ** 3 for _ in range(6)]
        for stars in chance.choices([1, 2, 3, 4, 5, None], weights, k=chance.choice([1, 2, 5, 40])):
            key, label = len(reviews), chance.choice(["positive", "negative", "neutral"])
            reviews.append({"review_key": key, "product": product, "stars": stars, "label": label})
            said += [
                {"review_key": key, "aspect": str(topic), "score": chance.uniform(-3, 1)}
                for topic in chance.sample(range(30), chance.randrange(4))
            ]
    with duckdb.connect() as connection:
        connection.register("reviews", pa.Table.from_pylist(reviews))
        connection.register("said", pa.Table.from_pylist(said))
        connection.execute(
            """
            create view review_scores as from reviews;
            create view aspect_mentions as
            select *, if(score < 0, 'negative', 'positive') as polarity from said;
            create view review_themes as
            select *, aspect as theme_id, review_key as text_key, 1 as statements from said;
            create view themes as select distinct
                aspect, aspect as theme_id, aspect as theme,
                if(aspect < '7', 'complaint', 'praise') as kind
            from said
            """
        )
        yield connection


@pytest.mark.parametrize("mart", ["product_themes", "product_aspects"])
def test_costs_add_up_as_the_manual_says(connection, mart):
    rows = connection.execute(
        f"""
        select
            sum(stars_lost),
            greatest(any_value(baseline_stars) - any_value(average), 0),
            any_value(review_count),
            min(stars_lost),
            max(abs(stars_lost - greatest(
                cost_scale * charged_reviews * (baseline_stars - complaint_stars) / rated_reviews, 0
            )))
        from ({compiled.sql(mart)})
        inner join (select product, avg(stars) as average from reviews group by all) using (product)
        where stars_lost is not null
        group by product
        """
    ).fetchall()
    assert sum(total > 0 for total, *_ in rows) > 30
    for total, gap, review_count, least, error in rows:
        assert least >= 0
        assert total <= gap + 1e-9
        assert error < 5e-4
        assert review_count > 1 or total == 0
