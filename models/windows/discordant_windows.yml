models:
  - name: discordant_windows
    description: >
      One row per clue whose prior polarity opposes its review's, with the three tokens on each
      side, across punctuation. These are the first paper's variation neighborhood lists.
    columns:
      - {name: position, description: The clue's.}
      - {name: c1, description: "{{ doc('polarity_c1') }}"}

unit_tests:
  - name: the_papers_three_reviews_give_its_three_windows
    model: discordant_windows
    given:
      # Words are numbered as they first appear.
      # 1. this app is good when it works but ninety percent of the time it will not even open on
      #    my phone
      # 2. my previous review was good as i was satisfied with the app but now feel that its the
      #    worst app ever
      # 3. not good needs to be fixed
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, stars: 1}, {review_key: 2, stars: 2}, {review_key: 3, stars: 1}]
      - &not_pinned {input: "source('polarity_rules', 'pinned_model')", rows: []}
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,tokens
          1,"[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 6, 14, 15, 16, 17, 18, 19, 20]"
          2,"[19, 21, 22, 23, 4, 24, 25, 23, 26, 27, 12, 2, 8, 28, 29, 30, 31, 12, 32, 2, 33]"
          3,"[15, 4, 34, 35, 36, 37]"
      - &good_and_worst
        input: source('polarity_rules', 'vocabulary')
        rows: [{code: 4, prior_polarity: positive}, {code: 32, prior_polarity: negative}]
      - &lexicon {input: "source('polarity_rules', 'lexicon')", rows: [{word: good}]}
      - &no_priors {input: "ref('polarity_rules', 'word_priors')", rows: []}
    # [this, app, is, when, it, works], [previous, review, was, as, i, was], [_, _, not, needs, to, be]
    expect:
      format: csv
      rows: |
        review_polarity,c1,c2,c3,c4,c5,c6
        negative,1,2,3,5,6,7
        negative,21,22,23,24,25,23
        negative,0,0,15,34,35,36

  - name: each_discordant_clue_has_a_window_that_ends_with_its_review
    model: discordant_windows
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        rows: [{review_key: 1, stars: 4}, {review_key: 2, stars: 3}]
      - *not_pinned
      - input: ref('polarity_rules', 'stg_tokens')
        format: csv
        rows: |
          review_key,tokens
          1,"[32, 4, 32]"
          2,"[4, 32]"
      - *good_and_worst
      - *lexicon
      - *no_priors
    expect:
      format: csv
      rows: |
        position,review_polarity,c1,c2,c3,c4,c5,c6
        1,positive,0,0,0,4,32,0
        3,positive,0,32,4,0,0,0
