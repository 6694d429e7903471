models:
  - name: examples
    description: >
      One row per distinct rated text. Empty when a model is pinned, or when no text is positive or
      none is negative.
    columns:
      - {name: review_key, description: The copy with the first review_id.}
      - {name: is_positive, description: "Null for 3 stars, or for copies whose ratings cancel out."}
      - name: target
        description: >
          1 for 4 or 5 stars and 0 for 1 or 2. Three stars count as half of each, after the classes
          are made equal.
      - {name: sample_weight, description: What it counts for in the regression.}
      - {name: count_weight, description: What each of its tokens counts for in log-odds.}
      - {name: is_sampled, description: Whether rules are tested and the fit is rehearsed on it.}
      - {name: is_held_out, description: Whether the rehearsal leaves it out.}

unit_tests:
  - name: copies_count_once_and_the_classes_weigh_the_same
    model: examples
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,review_id,stars
          1,b,5
          2,a,4
          3,c,5
          4,d,5
          5,e,1
          6,f,
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,text_key,terms
          1,10,"[1]"
          2,10,"[1]"
          3,11,"[2]"
          4,12,"[3]"
          5,13,"[4]"
          6,14,"[5]"
      - {input: "source('polarity_rules', 'pinned_model')", rows: []}
    expect:
      format: csv
      rows: |
        review_key,target,sample_weight,count_weight
        2,1,0.6667,0.5
        3,1,0.6667,0.5
        4,1,0.6667,0.5
        5,0,2,1.5
