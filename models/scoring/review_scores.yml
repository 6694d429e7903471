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
        description: positive above 0, negative below, and unknown with no evidence or a tie.
      - {name: clue_count, data_type: bigint, description: Its rows in clue_scores.}
      - {name: shifted_count, data_type: bigint, description: Those on which a rule fired.}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
      - {name: is_mixed, data_type: boolean, description: Whether it has real praise and real complaint.}

unit_tests:
  - name: a_label_is_the_sign_of_the_exact_sum_and_unknown_without_one
    model: review_scores
    given:
      - input: source('polarity_public', 'reviews')
        rows: [{review_key: 1}, {review_key: 2}, {review_key: 3}, {review_key: 4}]
      # As floating-point numbers, those of review 3 would not add up to 0.
      - input: ref('polarity_rules', 'clue_scores')
        format: csv
        rows: |
          review_key,contribution,pattern
          1,0.5,
          2,1,
          2,-2.5,not *
          3,0.1,
          3,0.2,
          3,-0.3,
    expect:
      format: csv
      rows: |
        review_key,score,label,clue_count,shifted_count
        1,0.5,positive,1,0
        2,-1.5,negative,2,1
        3,0,unknown,3,0
        4,0,unknown,0,0
