models:
  - name: clues
    description: >
      One row per sentiment word or emoji in any review, with the part of its window that a rule
      can reach. Left slots stop at a clause break, a "but" or a sentence end, and right slots at a
      sentence end.
    columns:
      - {name: position, description: "The token's number, from 1. Emoji follow the last token."}
      - {name: is_positive, description: Whether its prior polarity is positive.}
      - name: c1
        description: With c2 to c6, the slots as term codes. 0 is empty or out of reach.

unit_tests:
  - name: left_slots_stop_at_a_comma_or_but_and_both_sides_at_a_sentence_end
    model: clues
    given:
      # "not verry good, not very", "not, very good", "not but very good", "not. good very. not"
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,tokens,breaks
          1,"[1, 6, 3, 1, 2]",".  , "
          2,"[1, 2, 3]","., "
          3,"[1, 4, 2, 3]",".   "
          4,"[1, 3, 2, 1]",".. ."
      - &terms
        input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          code,term,term_code,is_contrast,is_negator,is_in_lexicon
          1,not,1,false,true,true
          2,very,2,false,false,false
          3,good,3,false,false,true
          4,but,4,true,false,false
          5,noisy,5,false,false,false
          6,very,2,false,false,false
          7,👍,7,false,false,true
      - &priors
        input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,source,prior_polarity
          very,,
          good,lexicon,positive
          noisy,learned,negative
          👍,lexicon,positive
    expect:
      format: csv
      rows: |
        review_key,position,c1,c2,c3,c4,c5,c6
        1,3,0,1,2,1,2,0
        2,3,0,0,2,0,0,0
        3,4,0,0,2,0,0,0
        4,2,0,0,0,2,0,0

  - name: a_lexicon_word_other_than_a_negator_screens_a_learned_word
    model: clues
    given:
      # "not good very noisy", "not very noisy", "not good good"
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,tokens,breaks
          1,"[1, 3, 2, 5]",".   "
          2,"[1, 2, 5]",".  "
          3,"[1, 3, 3]",".  "
      - *terms
      - *priors
    expect:
      format: csv
      rows: |
        review_key,position,is_positive,c1,c2,c3
        1,2,true,0,0,1
        1,4,false,0,0,2
        2,3,false,0,1,2
        3,2,true,0,0,1
        3,3,true,0,1,3

  - name: an_emoji_is_a_clue_that_takes_no_slot_and_has_no_window
    model: clues
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, tokens: "[1, 3]", breaks: ". ", token_count: 2, emoji: "[7]"}]
      - *terms
      - *priors
    expect:
      rows:
        - {position: 2, term_code: 3, c2: 0, c3: 1, c4: 0}
        - {position: 3, term_code: 7, c2: 0, c3: 0, c4: 0}
