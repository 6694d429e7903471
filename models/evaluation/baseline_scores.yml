models:
  - name: baseline_scores
    description: >
      One row per review with a clue of the first paper, scored in the two simple ways that
      `polarity evaluate` compares with the scorer.
    columns:
      - {name: lexicon_score, description: The sum of its clues' lexicon values.}
      - name: paper_score
        description: >
          The sum with every clue reversed that matches a variation rule. With no lexicon, the
          weights are the learned ones.

unit_tests:
  - name: the_papers_rules_reverse_each_matching_clue_of_their_polarity_once
    model: baseline_scores
    given:
      # "not good good not", "not bad 👍", "not", "good good bad"
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,tokens,terms
          1,"[1, 2, 2, 1]","[1, 2, 2, 1]"
          2,"[1, 3]","[1, 3, 4]"
          3,[1],[1]
          4,"[2, 2, 3]","[2, 2, 3]"
      - &words
        input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,term_code,word,term
          1,1,not,not
          2,2,good,good
          3,3,bad,bad
          4,4,👍,👍
      - input: source('polarity_rules', 'lexicon')
        rows: [{term: good, value: 1}, {term: bad, value: -3}, {term: 👍, value: 1}]
      - &clues
        input: ref('polarity_rules', 'rule_entries')
        rows: [{kind: clue, entry: not, polarity: negative}]
      - &weights
        input: ref('polarity_rules', 'weight_entries')
        rows: [{kind: word, entry: not, weight: -2}, {kind: negated, entry: not, weight: 9}]
      - &rules
        input: ref('polarity_rules', 'variation_rules')
        rows:
          - {review_polarity: negative, mask: 8, n3: not}
          - {review_polarity: negative, mask: 8, n3: bad}
          - {review_polarity: negative, mask: 12, n3: not, n4: good}
          - {review_polarity: positive, mask: 24, n2: good, n3: good}
          - {review_polarity: positive, mask: 12, n3: not, n4: unseen}
    expect:
      rows:
        - {review_key: 1, lexicon_score: 2, paper_score: 0}
        - {review_key: 2, lexicon_score: -2, paper_score: -2}
        - {review_key: 4, lexicon_score: -1, paper_score: 5}

  - name: with_no_lexicon_the_paper_has_the_learned_clues
    model: baseline_scores
    given:
      - input: ref('polarity_rules', 'stg_tokens')
        rows: [{review_key: 1, tokens: "[1, 2]", terms: "[1, 2]"}]
      - *words
      - {input: "source('polarity_rules', 'lexicon')", rows: []}
      - *clues
      - *weights
      - *rules
    expect:
      rows: [{review_key: 1, lexicon_score: 0, paper_score: -2}]
