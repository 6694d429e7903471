models:
  - name: rated_texts
    description: One row per distinct text that stars or the lexicon rate. Empty when a model is pinned.
    columns:
      - {name: review_key, description: The rated copy with the first review_id.}
      - {name: rating, description: "The mean over its copies: 1 is positive and 0 negative."}
      - {name: is_guessed, description: Whether the rating is the lexicon's.}
      - {name: is_sampled, description: Whether it is among those that polarity_sample_tokens allows.}

unit_tests:
  - name: with_no_stars_the_lexicon_rates_the_texts_that_it_is_sure_of
    model: rated_texts
    given:
      - &not_pinned {input: "source('polarity_rules', 'pinned_model')", rows: []}
      - &terms
        input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,word_class,listed_value,is_negator
          great,1,lexicon,0.8,false
          bad,2,lexicon,-0.6,false
          not,3,function,0,true
          open,4,topic,0,false
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1}, {review_key: 2}, {review_key: 3}, {review_key: 4}, {review_key: 5}]
      # "great", "not great", "not open", "open", and "not. great great"
      - &tokens
        input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,text_key,terms,breaks
          1,11,"[1]","[2]"
          2,12,"[3, 1]","[2, 0]"
          3,13,"[3, 4]","[2, 0]"
          4,14,"[4]","[2]"
          5,15,"[3, 1, 1]","[2, 2, 0]"
          6,11,"[1]","[2]"
    expect:
      format: csv
      rows: |
        review_key,rating,is_guessed
        1,1,true
        2,0,true
        3,0,true
        5,1,true

  - name: stars_of_one_class_rate_only_what_the_lexicon_cannot
    model: rated_texts
    given:
      - *not_pinned
      - *terms
      - *tokens
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, stars: 1}, {review_key: 4, stars: 2}]
    expect:
      rows: [{review_key: 1, rating: 1, is_guessed: true}, {review_key: 4, rating: 0, is_guessed: false}]

  - name: stars_of_both_classes_are_believed_and_copies_count_once
    model: rated_texts
    given:
      - *not_pinned
      - *terms
      - *tokens
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,review_id,stars
          1,b,1
          6,a,2
          2,c,5
          3,d,
          4,e,3
    expect:
      format: csv
      rows: |
        review_key,rating,is_guessed
        6,0,false
        2,1,false
        4,0.5,false
