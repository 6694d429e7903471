models:
  - name: word_priors
    description: One row per term. A term with a prior_polarity is a clue.
    columns:
      - name: word_class
        description: >
          forced, lexicon, modifier, topic or untagged. Or one with no weight of its own: function,
          identity or barred, which is a number, a name or a vetoed word.
      - {name: listed_value, description: "The lexicon's value after overrides, or 0."}
      - {name: positive_count, description: "The positive texts that have it, by their count_weight."}

unit_tests:
  - name: only_sentiment_words_are_clues
    model: word_priors
    given:
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,lexicon_value,is_function,is_negator,is_identity
          good,1,0.5,false,false,false
          crush,2,-0.2,false,false,false
          gay,3,0.4,false,false,true
          l33t,4,0.4,false,false,false
          nope,5,-0.3,false,true,false
          fine,6,0.2,false,false,false
          heavy,7,,false,false,false
      - input: ref('polarity_rules', 'stg_overrides')
        format: csv
        rows: |
          action,entry,polarity,kind
          veto,fine,,word
          force,heavy,negative,word
      - input: ref('polarity_rules', 'product_names')
        format: csv
        rows: |
          term
          crush
      - {input: "ref('polarity_rules', 'examples')", rows: []}
      - input: ref('polarity_rules', 'example_positions')
        format: sql
        rows: select 1 as review_key, 1 as code, true as is_positive where false
    expect:
      format: csv
      rows: |
        term,word_class,listed_value,prior_polarity
        good,lexicon,0.5,positive
        crush,barred,0,
        gay,identity,0,
        l33t,barred,0,
        nope,function,0,
        fine,barred,0,
        heavy,forced,-0.5,negative
