models:
  - name: word_priors
    description: One row per term. A term with a prior_polarity is a clue.
    columns:
      - {name: word_class, description: "As in `terms`, but `barred` for the name of a product or a person."}
      - {name: positive_count, description: "The positive texts that have it, by their count_weight."}

unit_tests:
  - name: only_sentiment_words_are_clues_and_a_name_is_one_only_if_forced
    model: word_priors
    given:
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,word_class,listed_value
          good,1,lexicon,0.5
          crush,2,lexicon,-0.2
          gay,3,identity,0
          heavy,4,forced,-0.5
          maria,5,topic,0
      - input: ref('polarity_rules', 'product_names')
        rows: [{term: crush}, {term: heavy}]
      - {input: "source('polarity_rules', 'person_names')", rows: [{term: maria}, {term: good}]}
      - {input: "ref('polarity_rules', 'examples')", rows: []}
      - {input: "ref('polarity_rules', 'stg_tokens')", rows: []}
    expect:
      format: csv
      rows: |
        term,word_class,listed_value,prior_polarity
        good,lexicon,0.5,positive
        crush,barred,0,
        gay,identity,0,
        heavy,forced,-0.5,negative
        maria,barred,0,

  - name: a_word_needs_three_authors
    model: word_priors
    given:
      - input: ref('polarity_rules', 'terms')
        rows: [{term: zorbo, term_code: 1, listed_value: 0}, {term: late, term_code: 2, listed_value: 0}]
      - {input: "ref('polarity_rules', 'product_names')", rows: []}
      - {input: "source('polarity_rules', 'person_names')", rows: []}
      - input: ref('polarity_rules', 'examples')
        format: csv
        rows: |
          review_key,author_key,is_positive,count_weight
          1,7,false,1
          2,7,false,1
          3,,false,1
          4,,false,1
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,terms
          1,"[1, 2]"
          2,"[1, 2]"
          3,"[1, 2]"
          4,"[2]"
    expect:
      rows: [{term: zorbo, negative_reviews: 0}, {term: late, negative_reviews: 4}]
