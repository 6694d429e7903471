models:
  - name: domain_words
    description: >
      One row per word that these reviews use in a way that the lexicon does not know: it has the
      opposite polarity here, or the lexicon does not list it.
    columns:
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - name: spelling
        data_type: string
        description: Its form in the example, which is easier to read than an Arabic stem.
      - name: finding
        data_type: string
        description: reversed if the lexicon gives the other polarity, learned if it gives none.
      - {name: polarity, data_type: string, description: "Its polarity here: the sign of weight."}
      - {name: weight, data_type: double, description: Its weight where no rule fires.}
      - {name: positive_reviews, data_type: bigint, description: The distinct positive texts that use it.}
      - {name: negative_reviews, data_type: bigint, description: The distinct negative texts that use it.}
      - name: z
        data_type: double
        description: How sure its polarity is, as its log-odds over their standard error.
      - name: rank
        data_type: int
        description: Its place for its finding and polarity, by z * abs(weight). 1 comes first.
      - name: example_review_id
        data_type: string
        description: A review that uses it and whose stars agree, if there is one.
      - {name: example_position, data_type: int, description: "The word's number in that review, from 1."}

unit_tests:
  - name: domain_words_need_evidence_against_the_lexicon
    model: domain_words
    given:
      - input: ref('polarity_rules', 'word_polarities')
        format: csv
        rows: |
          word,source,weight,lexicon_weight,z
          crash,learned,-2,0,-5
          refund,lexicon,-1,1,-5
          lucky,lexicon,-0.1,0.4,-1
          good,lexicon,2,1,5
      - input: ref('polarity_rules', 'terms')
        rows: [{term: crash, term_code: 1}]
      - input: source('polarity_rules', 'vocabulary')
        rows: [{code: 2, word: craaash}]
      - input: ref('polarity_rules', 'clues')
        rows:
          - {review_key: 1, position: 1, term_code: 1, word_contribution: -2, is_negated: false}
          - {review_key: 2, position: 2, term_code: 1, word_contribution: -2, is_negated: false}
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, review_id: happy, stars: 5}
          - {review_key: 2, review_id: unhappy, stars: 1}
      - input: source('polarity_rules', 'review_tokens')
        rows: [{review_key: 1, text_key: 1, terms: "[1, 3]"}, {review_key: 2, text_key: 2, terms: "[3, 1]"}]
      - input: ref('polarity_rules', 'stg_tokens')
        rows: [{review_key: 1, tokens: "[1, 3]"}, {review_key: 2, tokens: "[3, 2]"}]
      - input: ref('polarity_rules', 'review_scores')
        rows: [{review_key: 1, score: 1}, {review_key: 2, score: -2}]
    expect:
      rows:
        - {spelling: craaash, finding: learned, example_review_id: unhappy, example_position: 2}
        - {spelling: refund, finding: reversed, example_review_id: null, example_position: null}
