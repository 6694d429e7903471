"""Run the models on Spark: hand the sources over as Parquet, and take the results back."""
