models:
  - name: review_scores
    description: One row per review, rated or not, with the verdict on its text.
    data_tests:
      - one_row_per: {arguments: {columns: [review_key]}}
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: score, data_type: double, description: The sum of its contributions in clue_scores.}
      - name: label
        data_type: string
        description: >
          positive or negative by the sign of the score, neutral if no opinion agrees with that, and
          unknown if no word has a weight.
      - {name: clue_count, data_type: bigint, description: Its rows in clue_scores.}
      - {name: shifted_count, data_type: bigint, description: Those on which a rule fired.}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
      - name: probability
        data_type: double
        description: >
          The chance that the text is positive rather than negative, were both equally common.
      - name: is_mixed
        data_type: boolean
        description: >
          Whether it has real praise beside real complaint.
      - {name: source, data_type: string, description: "The dbt model that it came from, if any."}

unit_tests:
  - name: a_verdict_needs_an_opinion_that_agrees_with_the_score
    model: review_scores
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key
          1
          2
          3
          4
          5
          6
          7
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,breaks
          1,"[2]"
          2,"[2]"
          3,"[2]"
          4,"[2]"
          5,"[2]"
          6,"[]"
          7,"[2, 0]"
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,points,word_points,has_phrase,strength
          1,5000,5000,false,2
          2,2000,2000,false,3
          2,-7000,-7000,false,2
          3,2000,2000,false,1
          3,-7000,-4000,true,0
          4,-5000,0,true,2
      - input: ref('polarity_rules', 'shifts')
        rows: [{review_key: 7}]
      - input: ref('polarity_rules', 'calibration_settings')
        format: sql
        rows: select 2 as slope, 0.5 as unknown_score
    expect:
      format: csv
      rows: |
        review_key,score,label,is_mixed,probability
        1,0.5,positive,false,0.7236
        2,-0.5,negative,true,0.2764
        3,-0.5,neutral,false,0.2764
        4,-0.5,negative,false,0.2764
        5,0.5,unknown,false,0.7236
        6,0,unknown,false,0.5
        7,0,unknown,false,0.5
