models:
  - name: coded_features
    description: One row per term of the reviews, and one per phrase of the model whose words they have.
    columns:
      - {name: term_code, description: "The word, or a phrase's second word. `word` to `prior_polarity` are of that word."}
      - {name: phrase, description: Null for a word alone.}
      - {name: first_code, description: A phrase's first word.}
      - {name: clause_dilution, description: "The same in every row, so that `clues` needs no join for it."}

unit_tests:
  - name: a_word_falls_back_on_its_stem_and_a_phrase_carries_its_second_word
    model: coded_features
    given:
      - input: ref('polarity_rules', 'weight_entries')
        format: csv
        rows: |
          kind,entry,weight,note
          setting,opinion_weight,1,
          word,good,2,opinion
          negated,good,-1,
          word,lid,-0.5,
          stem,leak,-2,
          phrase,good lid,0.25,
          phrase,rare lid,4,
      - input: ref('polarity_rules', 'rule_entries')
        rows: [{kind: clue, entry: lid, polarity: positive}]
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,stem,term_code
          good,good,1
          lid,lid,2
          leaky,leak,3
    expect:
      format: csv
      rows: |
        feature_key,word,phrase,first_code,weight,phrase_weight,opinion_weight,negated_opinion_weight,prior_polarity
        1,lid,good lid,1,-0.5,0.25,2.5,1,positive
        4,good,,,2,0,1,0,positive
        5,lid,,,-0.5,0,2.5,1,positive
        6,leaky,,,-2,0,1,1,negative
