models:
  - name: word_polarities
    description: >
      One row per sentiment word or emoji, listed or learned, with what it adds to a score where no
      rule fires. The counts are of those plain uses, once a review.
    data_tests:
      - one_row_per: {arguments: {columns: [word]}}
      - holds: {arguments: {condition: "abs(weight) < 100 and prior_polarity is not null"}}
    columns:
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - {name: prior_polarity, data_type: string, description: "{{ doc('polarity_prior') }}"}
      - {name: source, data_type: string, description: "lexicon, learned, or forced by an override."}
      - name: weight
        data_type: double
        description: counted_weight + 0.5 * lexicon_weight + correction. Above 0 is positive.
      - {name: positive_reviews, data_type: bigint, description: The positive reviews that use it.}
      - {name: negative_reviews, data_type: bigint, description: The negative reviews that use it.}
      - name: positive_count
        data_type: double
        description: The positive reviews with both classes at one size, and short ones counting more.
      - {name: negative_count, data_type: double, description: The negative reviews likewise.}
      - name: lexicon_weight
        data_type: double
        description: The lexicon's value as log-odds, or 0 for a learned word.
      - name: counted_weight
        data_type: double
        description: >
          ln((positive_count + 3p) / (negative_count + 3(1 - p))), where p is the probability whose
          log-odds are lexicon_weight.
      - name: correction
        data_type: double
        description: The change made by counting again the reviews that the first weights missed.
      - name: negated_weight
        data_type: double
        description: Like counted_weight, from the word's uses after a negator.

unit_tests:
  - name: a_word_weighs_what_its_plain_use_does_or_else_what_the_lexicon_says
    model: word_polarities
    overrides: {vars: {polarity_lexicon_lean: 0.5}}
    given:
      - input: ref('polarity_rules', 'counted_words')
        rows:
          - {term: good, lexicon_weight: 1, counted_weight: 1}
          - {term: superb, lexicon_weight: 2, counted_weight: 2}
      - input: ref('polarity_rules', 'use_weights')
        rows:
          - {term: good, placement_key: 0, weight: 1.75, correction: 0.25}
          - {term: superb, placement_key: 1, weight: -4, correction: -1}
    expect:
      rows: [{word: good, weight: 1.75, correction: 0.25}, {word: superb, weight: 3, correction: 0}]
