models:
  - name: clue_scores
    description: >
      One row per sentiment word or emoji in a review, with what it adds to the score. A word that
      is part of a rule which fired, such as the "no" of "no problems", adds 0.
    data_tests:
      - holds: {arguments: {condition: "abs(contribution) < 100"}}
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - name: position
        data_type: int
        description: The token's number in the review, from 1. Emoji are numbered after the last.
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - name: rule_id
        data_type: string
        description: The row of shifter_rules that fired. Null if none did, or only a listed negator.
      - {name: contextual_polarity, data_type: string, description: The sign of contribution.}
      - {name: contribution, data_type: double, description: What it adds to the review's score.}
      - {name: prior_polarity, data_type: string, description: "{{ doc('polarity_prior') }}"}
      - name: pattern
        data_type: string
        description: The rule or listed negator that fired, with the gap at which it stood.
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
      - name: code
        data_type: int
        description: The token's code in polarity_rules.vocabulary, which has its own spelling.

unit_tests:
  - name: what_a_clue_adds_depends_on_the_rule_that_fired
    model: clue_scores
    overrides: {vars: {polarity_lexicon_lean: 0.5, polarity_negation_lean: 1.5}}
    given:
      # One word five times: plain, as a rule's own word, under a forced rule, under a rule with
      # counts for it, and under a negator with none.
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,term_code,is_positive
          1,1,1,true
          1,2,1,true
          1,3,1,true
          1,4,1,true
          1,5,1,true
      - input: ref('polarity_rules', 'fired_rules')
        format: csv
        rows: |
          review_key,position,placement_key,is_rule_word
          1,2,2,true
          1,3,1,false
          1,4,2,false
          1,5,3,false
      - input: ref('polarity_rules', 'placement_pulls')
        format: csv
        rows: |
          placement_key,rule_id,pattern,is_forced,is_negation,expected_pull,pull
          1,a,far from *,true,false,1,1
          2,b,too *,false,false,1,1
          3,,not *,false,true,1,0.75
      - input: ref('polarity_rules', 'word_polarities')
        rows: [{word: good, weight: 3, lexicon_weight: 1, counted_weight: 1, negated_weight: -1}]
      - input: ref('polarity_rules', 'use_weights')
        rows: [{term: good, placement_key: 2, weight: 0.25}]
      - input: ref('polarity_rules', 'terms')
        rows: [{term: good, term_code: 1, is_first_spelling: true}]
      - {input: "source('polarity_public', 'reviews')", rows: [{review_key: 1}]}
    # The last is 1 + 0.75 * (-1 - 1), with a lean of -1.5.
    expect:
      format: csv
      rows: |
        position,rule_id,pattern,contribution,contextual_polarity
        1,,,3,positive
        2,,,0,neutral
        3,a,far from *,-3,negative
        4,b,too *,0.25,positive
        5,,not *,-2,negative
