"""Have the encoder find themes in theme_sample, and store them among the sources."""


def model(dbt, session):
    sample = dbt.ref("polarity_rules", "theme_sample")
    from polarity_rules.themes.in_dbt import learn_in_dbt

    return session.from_arrow(learn_in_dbt(dbt, session, sample))
