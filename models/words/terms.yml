models:
  - name: terms
    description: >
      One row per code of the vocabulary, with its term: the spelling under which it is counted.
    columns:
      - {name: term_code, description: The lowest code among the term's spellings.}
      - {name: is_first_spelling, description: True in exactly one row of each term.}
      - {name: is_contrast, description: Whether it is a word like "but" that ends a rule's reach.}

unit_tests:
  - name: spellings_of_a_term_share_its_code_and_its_role
    model: terms
    given:
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,word,term,prior_polarity
          1,dont,don't,
          2,but,but,
          3,don't,don't,
          4,good,good,positive
      - input: source('polarity_rules', 'influencers')
        rows: [{phrase: don't, role: negator}, {phrase: but, role: contrast}]
    expect:
      format: csv
      rows: |
        code,term_code,is_first_spelling,is_negator,is_contrast,is_in_lexicon
        1,1,true,true,false,false
        2,2,true,false,true,false
        3,1,false,true,false,false
        4,4,true,false,false,true
