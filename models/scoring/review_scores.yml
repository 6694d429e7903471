models:
  - name: review_scores
    description: One row per review, rated or not, with the verdict on its text.
    data_tests:
      - one_row_per: {arguments: {columns: [review_id]}}
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: score, data_type: double, description: The sum of its contributions in clue_scores.}
      - name: label
        data_type: string
        description: positive above 0, negative below, and unknown when there is no evidence.
      - {name: clue_count, data_type: bigint, description: Its rows in clue_scores.}
      - {name: shifted_count, data_type: bigint, description: Those on which a rule fired.}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
