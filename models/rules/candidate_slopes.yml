models:
  - name: candidate_slopes
    description: One row per candidate that was seen with enough different clues.
    columns:
      - {name: baseline, description: The multiplier that it would have if it were no shifter.}
      - {name: pull, description: "For one word: the summed strength of its clues, per text that has it."}
      - {name: is_degree_word, description: Whether it is a stop word that seeks out strong clues.}

unit_tests:
  - name: only_a_stop_word_may_act_on_both_sides_of_its_clue
    model: candidate_slopes
    given:
      # Ten clues, each right nine times in ten, but only five times beside "login" or "pas".
      - input: ref('polarity_rules', 'candidates')
        format: csv
        rows: |
          pattern_key,pattern,words,mask,side,distance,c1,c2,c3,c4,c5,c6
          1,login *,login,8,before,1,0,0,21,0,0,0
          2,* login,login,4,after,1,0,0,0,21,0,0
          3,pas *,pas,8,before,1,0,0,22,0,0,0
          4,* pas,pas,4,after,1,0,0,0,22,0,0
          5,le *,le,8,before,1,0,0,23,0,0,0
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
          union all
          select code, word, true, 0, 0, 0, 0, 500, 500 from (values (22, 'pas'), (23, 'le')) as words (code, word)
      - input: ref('polarity_rules', 'clue_windows')
        format: sql
        rows: |
          select
              10 * (10 * contexts.k + clues.n) + uses.n as review_key, review_key as voice_key, 1 as position,
              clues.n as term_code, (clues.n % 2 = 0) = (uses.n < contexts.agreeing) as is_positive,
              1 as count_weight, 0 as c1, 0 as c2, contexts.c3, contexts.c4, 7 as c5, 0 as c6
          from range(1, 11) as clues (n)
          cross join range(10) as uses (n)
          cross join (values (1, 21, 0, 5), (2, 0, 21, 5), (3, 22, 0, 5), (4, 0, 22, 5), (5, 23, 0, 9)) as contexts (k, c3, c4, agreeing)
    expect:
      format: csv
      rows: |
        pattern,multiplier,baseline
        login *,0.041,0.0789
        * login,0.041,0.0789
        pas *,0.041,0.2066
        * pas,0.041,0.2066
        le *,1.0036,1
