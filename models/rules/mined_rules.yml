models:
  - name: mined_rules
    description: One row per pattern that passed both slope tests.
    columns:
      - {name: role, description: "negator, contrast, softener or intensifier."}

unit_tests:
  - name: a_pattern_whose_clues_all_go_to_a_surer_one_is_no_rule
    model: mined_rules
    given:
      # Ten clues, each right nine times in ten, but once in "not * at" and six times after "partly".
      - input: ref('polarity_rules', 'significant_patterns')
        format: csv
        rows: |
          pattern_key,pattern,words,mask,length,c1,c2,c3,c4,c5,c6,multiplier,baseline,z,least_z,sureness
          1,not *,not,8,1,0,0,21,0,0,0,-1,1,-12,3,12
          2,* at,at,4,1,0,0,0,22,0,0,-1,1,-9,3,9
          3,partly *,partly,8,1,0,0,23,0,0,0,0.3,1,-5,3,5
      - input: ref('polarity_rules', 'word_priors')
        format: sql
        rows: |
          select
              n as term_code, concat('clue', n) as term, false as is_stop_word, 0 as expected_log_odds,
              case when n % 2 = 0 then 2.2 else -2.2 end as log_odds,
              case when n % 2 = 0 then 900 else 100 end as positive_count,
              case when n % 2 = 0 then 100 else 900 end as negative_count,
              500 as positive_reviews, 500 as negative_reviews
          from range(1, 11) as clues (n)
      - input: ref('polarity_rules', 'clue_windows')
        format: sql
        rows: |
          select
              10 * (10 * contexts.k + clues.n) + uses.n as review_key, review_key as voice_key, 1 as position,
              clues.n as term_code, (clues.n % 2 = 0) = (uses.n < contexts.agreeing) as is_positive,
              1 as count_weight, 0 as c1, 0 as c2, contexts.c3, contexts.c4, 7 as c5, 0 as c6
          from range(1, 11) as clues (n)
          cross join range(10) as uses (n)
          cross join (values (1, 21, 22, 1), (2, 23, 0, 6)) as contexts (k, c3, c4, agreeing)
    expect:
      format: csv
      rows: |
        pattern,role
        not *,negator
        partly *,softener
