models:
  - name: statements
    description: >
      One row per statement that has a kind or a theme. A statement is a part of a review that says one thing.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: position, data_type: int, description: "Its first token, counting from 1."}
      - {name: length, data_type: int, description: How many tokens it has.}
      - {name: kind, data_type: string, description: "complaint, request, question or praise, or null where nothing tells."}
      - {name: score, data_type: double, description: "The opinion in it: above 0 for praise, and below for a complaint."}
      - {name: theme_id, data_type: string, description: "Its row of `themes`, or null if it fits no theme."}
      - {name: similarity, data_type: double, description: "How well its own words fit its theme, mostly from 0.2 to 1."}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
  - name: themes
    description: >
      One row per theme: a problem, request, question or compliment that many statements share.
    columns:
      - {name: theme_id, data_type: string, description: Stays the same from build to build.}
      - {name: theme, data_type: string, description: "Its name, in customers' words unless it was renamed."}
      - name: kind
        data_type: string
        description: >
          complaint, request, question or praise. Complaints, requests and questions about one matter
          share a theme, which has the kind that is typical of them. It is null where nothing tells, as in
          unrated texts of a language with no lexicon.
      - {name: aspect, data_type: string, description: "The aspect that its statements name most, or null."}
  - name: request_entries
    description: One row per cue of a request in the model.
  - name: coded_cues
    description: One row per cue whose terms the texts have.
  - name: statement_kinds
    description: One row per statement that has a kind, or that a theme could give one.
  - name: boilerplate
    description: One row per use of a long statement that recurs word for word.
  - name: theme_sample
    description: One row per statement that themes are learned from. Empty under a pinned model.
    columns:
      - {name: stands_for, description: "How many statements of its product and quota there are for each one sampled."}
  - name: theme_summary
    description: >
      One row, with what the user should know of the themes. Making it runs the encoder, and brings
      the sources known_themes, known_theme_terms and vague_stems up to date.
  - name: theme_entries
    description: One row per theme, merge, term of a theme, vague stem and setting of themes in the model.
  - name: theme_settings
    description: One row, with how far a mild statement is doubted.
  - name: coded_themes
    description: One row per learned theme, with the theme that it is shown as.
  - name: coded_theme_terms
    description: One row per theme and term, or pair of terms, that adds to it.
  - name: coded_vague_terms
    description: One row per term that names nothing.
  - name: statement_themes
    description: One row per statement that has a kind, with its theme.

unit_tests:
  - name: what_only_happened_is_kept_where_a_short_review_is_negative
    model: statement_kinds
    given:
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - {review_key: 1, terms: "[9, 9, 9]", breaks: "[2, 2, 2]"}
          - {review_key: 2, terms: "[9, 9]", breaks: "[2, 2]"}
      - input: ref('polarity_rules', 'statement_scores')
        format: csv
        rows: |
          review_key,position,length,score,is_opinion,is_question
          1,1,1,0,false,false
          1,2,1,-2,true,false
          1,3,1,0.5,false,false
          2,1,1,0,false,false
          2,2,1,2,true,false
      - input: ref('polarity_rules', 'review_scores')
        rows: [{review_key: 1, label: negative}, {review_key: 2, label: positive}]
      - input: ref('polarity_rules', 'coded_cues')
        rows: []
    expect:
      format: csv
      rows: |
        review_key,position,kind
        1,1,
        1,2,complaint
        2,2,praise

  - name: requests_have_a_quota_of_their_own_and_stand_for_those_left_out
    model: theme_sample
    overrides: {vars: {polarity_theme_sample: 5}}
    given:
      - input: ref('polarity_rules', 'stg_reviews')
        format: sql
        rows: |
          select range as review_key, range as review_id, 'file' as source, 'app' as product, 1 as stars
          from range(1, 14)
      - input: source('polarity_rules', 'review_tokens')
        format: sql
        rows: select range as review_key, range as text_key from range(1, 14)
      - input: ref('polarity_rules', 'statement_kinds')
        format: sql
        rows: |
          select
              range as review_key, 1 as position, 2 as length, -1 as score,
              case when range >= 11 then 'request' else 'complaint' end as kind
          from range(1, 14)
      - {input: "source('polarity_rules', 'review_authors')", rows: []}
      - {input: "source('polarity_rules', 'pinned_model')", rows: []}
      - {input: "ref('polarity_rules', 'boilerplate')", rows: []}
    expect:
      format: csv
      rows: |
        review_key,kind,stands_for
        1,complaint,2
        2,complaint,2
        3,complaint,2
        4,complaint,2
        5,complaint,2
        11,request,3

  - name: a_statement_takes_the_most_similar_theme_that_it_is_similar_enough_to
    model: statement_themes
    given:
      # 1 is "awful", 2 "crash", 3 "no", 4 "sound", and 9 a word that no theme has.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - {review_key: 1, terms: "[1, 1, 3, 4, 4, 9]"}
          - {review_key: 2, terms: "[1, 1]"}
          - {review_key: 3, terms: "[2, 9, 9, 9]"}
      - input: ref('polarity_rules', 'statement_kinds')
        format: csv
        rows: |
          review_key,position,length,kind,score,is_doubtful
          1,1,2,complaint,-2,false
          1,3,2,complaint,-1,false
          1,5,2,praise,1,false
          2,1,2,complaint,-2,false
          3,1,2,,0,false
          3,3,2,,0,false
      - input: ref('polarity_rules', 'coded_theme_terms')
        format: sql
        rows: |
          select * from (values
              (0, 1, false, 1, 900), (0, 2, false, 1, 1000), (0, 4, false, 1, 500),
              (0, 4, false, 2, 400), (3, 4, false, 2, 800), (0, 4, true, 3, 100)
          ) as weights (previous_code, term_code, is_praise, theme_key, points)
      - input: ref('polarity_rules', 'coded_themes')
        format: sql
        rows: |
          select * from (values
              (1, 0.2, 'crashes', 'complaint', false), (2, 0.2, 'silence', 'complaint', false),
              (3, 0.2, 'sound', 'praise', true)
          ) as themes (theme_key, least_similarity, theme_id, kind, is_praise)
      - input: ref('polarity_rules', 'theme_settings')
        format: sql
        rows: select 0.3 as doubt, cast(null as double) as plain_score
      - input: ref('polarity_rules', 'coded_vague_terms')
        format: sql
        rows: select 1 as term_code
    expect:
      format: csv
      rows: |
        review_key,position,kind,theme_id,similarity
        1,3,complaint,silence,0.6
        1,5,praise,,
        2,1,complaint,,
        3,1,complaint,crashes,0.5

  - name: the_rest_of_a_review_settles_a_tie_and_a_weaker_or_doubtful_statement_needs_a_closer_fit
    model: statement_themes
    given:
      # 1 is "password", 2 "code", which is a little more often a discount's, 8 "awful", and 9 no theme's word.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - {review_key: 1, terms: "[2, 9]"}
          - {review_key: 2, terms: "[2, 9, 1, 9]"}
          - {review_key: 3, terms: "[2, 9, 9, 9]"}
          - {review_key: 4, terms: "[2, 9]"}
          - {review_key: 5, terms: "[1, 9]"}
          - {review_key: 6, terms: "[2, 9, 9, 9]"}
          - {review_key: 7, terms: "[8, 8, 2, 9]"}
          # These only tell what happened: alone, leaning to praise, beside a complaint, beside a verdict.
          - {review_key: 8, terms: "[2, 9]"}
          - {review_key: 9, terms: "[2, 9]"}
          - {review_key: 10, terms: "[9, 9, 1, 9]"}
          - {review_key: 11, terms: "[8, 8, 2, 9]"}
      - input: ref('polarity_rules', 'statement_kinds')
        format: csv
        rows: |
          review_key,position,length,kind,score,is_doubtful
          1,1,2,complaint,-1,false
          2,1,2,complaint,-1,false
          2,3,2,complaint,-1,false
          3,1,2,complaint,-1,false
          3,3,2,complaint,-2,false
          4,1,2,complaint,-1,true
          5,1,2,complaint,-1,true
          6,1,2,complaint,-2,false
          6,3,2,complaint,-1,false
          7,1,2,complaint,-2,false
          7,3,2,complaint,-1,false
          8,1,2,,0,false
          9,1,2,,0.2,false
          10,1,2,complaint,-2,false
          10,3,2,,-0.2,false
          11,1,2,complaint,-2,false
          11,3,2,,-0.2,false
      - input: ref('polarity_rules', 'coded_theme_terms')
        format: sql
        rows: |
          select * from (values (0, 1, false, 1, 1200), (0, 2, false, 1, 300), (0, 2, false, 2, 420))
              as weights (previous_code, term_code, is_praise, theme_key, points)
      - input: ref('polarity_rules', 'coded_themes')
        format: sql
        rows: |
          select * from (values (1, 0.2, 'sign in', 'complaint', false), (2, 0.2, 'discounts', 'complaint', false))
              as themes (theme_key, least_similarity, theme_id, kind, is_praise)
      - input: ref('polarity_rules', 'theme_settings')
        format: sql
        rows: select 0.3 as doubt, cast(null as double) as plain_score
      - input: ref('polarity_rules', 'coded_vague_terms')
        format: sql
        rows: select 8 as term_code
    expect:
      format: csv
      rows: |
        review_key,position,theme_id,similarity
        1,1,discounts,0.21
        2,1,sign in,0.15
        2,3,sign in,0.6
        3,1,,
        3,3,,
        4,1,,
        5,1,sign in,0.6
        6,1,discounts,0.21
        6,3,,
        7,3,discounts,0.21
        8,1,discounts,0.21
        10,1,,
        11,3,discounts,0.21

  - name: a_closer_fit_is_needed_for_a_mild_statement_in_a_long_review_and_to_a_request
    model: statement_themes
    given:
      # With 1 a statement's similarity to a complaint is 0.25, with 2 it is 0.45, and with 3 it is 0.65.
      # With 4 its similarity to a request is 0.55, with 5 it is 0.45, and with 6 it is 0.75.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - {review_key: 1, terms: "[1, 9]"}
          - {review_key: 2, terms: "[1, 9]"}
          - {review_key: 3, terms: "[2, 9]"}
          - {review_key: 4, terms: "[2, 9]"}
          - {review_key: 5, terms: "[3, 9]"}
          - {review_key: 6, terms: "[1, 9]"}
          - {review_key: 7, terms: "[2, 9]"}
          - {review_key: 8, terms: "[1, 9]"}
          - {review_key: 9, terms: "[2, 9]"}
          - {review_key: 10, terms: "[2, 9]"}
          - {review_key: 11, terms: "[4, 9]"}
          - {review_key: 12, terms: "[1, 9]"}
          - {review_key: 13, terms: "[4, 9]"}
          - {review_key: 14, terms: "[5, 9]"}
          - {review_key: 15, terms: "[6, 9]"}
          - {review_key: 16, terms: "[4, 1]"}
      - input: ref('polarity_rules', 'statement_kinds')
        format: csv
        rows: |
          review_key,position,length,kind,score,is_doubtful,is_in_long_review
          1,1,2,complaint,-4,false,false
          2,1,2,complaint,-2,false,false
          3,1,2,complaint,-2,false,false
          4,1,2,,0,false,false
          5,1,2,,0,false,false
          6,1,2,request,0,false,false
          7,1,2,complaint,-4,true,false
          8,1,2,complaint,-8,false,true
          9,1,2,complaint,-4,false,true
          10,1,2,complaint,-2,false,true
          11,1,2,request,0,false,false
          12,1,2,question,0,false,false
          13,1,2,complaint,-4,false,false
          14,1,2,request,0,false,false
          15,1,2,complaint,-4,false,false
          16,1,2,complaint,-4,false,false
      - input: ref('polarity_rules', 'coded_theme_terms')
        format: sql
        rows: |
          select * from (values
              (0, 1, false, 1, 500), (0, 2, false, 1, 900), (0, 3, false, 1, 1300),
              (0, 4, false, 2, 1100), (0, 5, false, 2, 900), (0, 6, false, 2, 1500)
          ) as weights (previous_code, term_code, is_praise, theme_key, points)
      - input: ref('polarity_rules', 'coded_themes')
        format: sql
        rows: |
          select * from (values (1, 0.2, 'ads', 'complaint', false), (2, 0.2, 'dark mode', 'request', false))
              as themes (theme_key, least_similarity, theme_id, kind, is_praise)
      - input: ref('polarity_rules', 'theme_settings')
        format: sql
        rows: select 0.5 as doubt, -4 as plain_score
      - input: ref('polarity_rules', 'coded_vague_terms')
        format: sql
        rows: select 8 as term_code
    expect:
      format: csv
      rows: |
        review_key,theme_id
        1,ads
        2,
        3,ads
        5,ads
        6,
        7,
        8,
        9,ads
        10,
        11,dark mode
        12,
        13,
        14,
        15,dark mode
        16,ads
