"""Have the loader write the sources, from source_reviews and the seeds."""


def model(dbt, session):
    reviews = dbt.ref("polarity_rules", "source_reviews")
    options = dbt.ref("polarity_rules", "load_options")
    try:
        from polarity_rules.loading.mirror import load_in_dbt
    except ImportError:
        return session.sql("select 'Install polarity-rules in the environment of dbt.' as error")
    return session.from_arrow(load_in_dbt(dbt, session, reviews, options))
