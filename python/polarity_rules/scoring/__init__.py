"""Score new text with what a database has learned, by running its models on that text."""
