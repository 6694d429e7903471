models:
  - name: domain_words
    description: >
      One row per word that these reviews use in a way that the lexicon does not know: it has the
      opposite polarity here, or the lexicon does not list it.
    columns:
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - name: spelling
        data_type: string
        description: Its commonest form in the reviews, which is easier to read than an Arabic stem.
      - name: finding
        data_type: string
        description: reversed if the lexicon gives the other polarity, learned if it gives none.
      - {name: polarity, data_type: string, description: "Its polarity here: the sign of weight."}
      - {name: weight, data_type: double, description: What it adds to a score where no rule fires.}
      - {name: positive_reviews, data_type: bigint, description: The positive reviews that use it.}
      - {name: negative_reviews, data_type: bigint, description: The negative reviews that use it.}
      - name: z
        data_type: double
        description: How sure its polarity is, as its counted log-odds over their standard error.
      - name: rank
        data_type: int
        description: Its place for its finding and polarity, by z * abs(weight). 1 is the most telling.
      - name: example_review_id
        data_type: string
        description: A review that uses this spelling and whose stars agree, if there is one.
      - {name: example_position, data_type: int, description: "The word's number in that review, from 1."}

unit_tests:
  - name: domain_words_need_evidence_against_the_lexicon
    overrides: {vars: {polarity_word_min_z: 1.5}}
    model: domain_words
    given:
      - input: ref('polarity_rules', 'word_polarities')
        format: csv
        rows: |
          word,source,weight,counted_weight,lexicon_weight,positive_count,negative_count
          crash,learned,-2,-2,0,5,40
          refund,lexicon,-1,-2,1,5,40
          lucky,lexicon,-0.1,-0.3,0.4,2,3
          good,lexicon,2,2,1,40,5
      - input: source('polarity_rules', 'vocabulary')
        rows:
          - {code: 1, word: crash, term: crash}
          - {code: 2, word: craaash, term: crash}
      - input: ref('polarity_rules', 'clue_scores')
        rows:
          - {review_key: 1, position: 1, code: 1, contribution: -2}
          - {review_key: 1, position: 2, code: 2, contribution: -2}
          - {review_key: 2, position: 7, code: 2, contribution: -2}
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, review_id: happy, stars: 5}
          - {review_key: 2, review_id: unhappy, stars: 1}
      - input: ref('polarity_rules', 'review_scores')
        rows:
          - {review_key: 1, score: 1, clue_count: 5}
          - {review_key: 2, score: -2, clue_count: 1}
    expect:
      rows:
        - {spelling: craaash, finding: learned, example_review_id: unhappy, example_position: 7}
        - {spelling: refund, finding: reversed, example_review_id: null, example_position: null}
