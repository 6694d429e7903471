"""The second paper: sentence subjectivity and two-step contextual polarity."""
