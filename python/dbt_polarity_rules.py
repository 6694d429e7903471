"""dbt looks for plugins in top-level modules whose names start with `dbt_`."""

from polarity_rules.spark.plugin import SparkHandover

plugins = [SparkHandover]
