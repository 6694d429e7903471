"""The dbt project as Python sees it: where it is, and two ways to run its models."""
