"""The dbt project as Python sees it: where it is, how to run dbt, and what dbt compiled."""
