models:
  - name: word_priors
    description: One row per term. A term with a prior_polarity is a clue.
    columns:
      - {name: word_class, description: "As in `terms`, but `barred` for a product's name."}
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
      - input: ref('polarity_rules', 'product_names')
        rows: [{term: crush}, {term: heavy}]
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
