models:
  - name: baseline_scores
    description: >
      One row per review with a clue of the first paper, scored in the two simple ways that
      `polarity evaluate` compares with the scorer.
    columns:
      - {name: lexicon_score, description: The sum of its clues' lexicon weights.}
      - name: paper_score
        description: >
          The sum with every clue reversed that matches a variation rule. With no lexicon, the
          weights are the learned ones.

unit_tests:
  - name: the_papers_rules_reverse_each_matching_clue_of_their_polarity_once
    model: baseline_scores
    given:
      # "not good good not", "not bad 👍", "not"
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,tokens,emoji
          1,"[1, 2, 2, 1]",
          2,"[1, 3]",[4]
          3,[1],
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,word,term
          1,not,not
          2,good,good
          3,bad,bad
          4,👍,👍
      - input: ref('polarity_rules', 'word_priors')
        format: csv
        rows: |
          term,source,prior_polarity,lexicon_weight,is_paper_clue
          good,lexicon,positive,1,true
          bad,lexicon,negative,-2,true
          👍,lexicon,positive,1,true
      - {input: "ref('polarity_rules', 'window_masks')", rows: [{mask: 8}, {mask: 12}]}
      - input: ref('polarity_rules', 'variation_rules')
        rows: [{review_polarity: negative, n3: not}, {review_polarity: negative, n3: not, n4: good}]
    expect:
      rows:
        - {review_key: 1, lexicon_score: 2, paper_score: 0}
        - {review_key: 2, lexicon_score: -1, paper_score: -1}
