models:
  - name: candidate_slopes
    description: One row per candidate that was seen with enough different clues.
    columns:
      - {name: baseline, description: The multiplier that it would have if it were no shifter.}
