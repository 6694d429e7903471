models:
  - name: examples
    description: One row per row of rated_texts. Empty if stars alone rate them, and all on one side.
    columns:
      - {name: author_key, description: Null where the author is not known.}
      - {name: is_positive, description: "Null for 3 stars, or for copies whose ratings cancel out."}
      - name: target
        description: >
          1 for a positive text and 0 for a negative one. Three stars count as half of each, after
          the classes are made equal.
      - {name: sample_weight, description: What it counts for in the regression.}
      - {name: count_weight, description: What each of its tokens counts for in log-odds.}
      - {name: is_rehearsed, description: Whether the fit is rehearsed on it.}
      - {name: is_held_out, description: Whether the rehearsal is measured on it.}

unit_tests:
  - name: the_classes_weigh_the_same
    model: examples
    given:
      - input: ref('polarity_rules', 'rated_texts')
        format: csv
        rows: |
          review_key,length,rating,is_guessed
          1,1,1,false
          2,1,0,false
          3,1,0,false
          4,1,0,false
      - &no_authors {input: "source('polarity_rules', 'review_authors')", rows: []}
      - &tokens
        input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,terms
          1,"[1]"
          2,"[2]"
          3,"[3]"
          4,"[4]"
    expect:
      format: csv
      rows: |
        review_key,target,sample_weight,count_weight
        1,1,2,1.5
        2,0,0.6667,0.5
        3,0,0.6667,0.5
        4,0,0.6667,0.5

  - name: guessed_praise_among_complaints_is_not_weighted_up
    model: examples
    given:
      - input: ref('polarity_rules', 'rated_texts')
        format: csv
        rows: |
          review_key,length,rating,is_guessed
          1,1,1,true
          2,1,0,true
          3,1,0,false
      - *no_authors
      - *tokens
    expect:
      format: csv
      rows: |
        review_key,sample_weight,is_rehearsed
        1,0.12,false
        2,0.12,false
        3,0.12,false
