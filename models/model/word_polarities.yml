models:
  - name: word_polarities
    description: One row per word or emoji that has a weight, plain or negated.
    data_tests:
      - one_row_per: {arguments: {columns: [word]}}
    columns:
      - {name: word, data_type: string, description: "{{ doc('polarity_word') }}"}
      - {name: prior_polarity, data_type: string, description: "{{ doc('polarity_prior') }}"}
      - {name: source, data_type: string, description: "lexicon, learned, or forced by an override."}
      - name: weight
        data_type: double
        description: >
          Its weight where no rule fires. Above 0 is positive.
      - {name: positive_reviews, data_type: bigint, description: The distinct positive texts that use it.}
      - {name: negative_reviews, data_type: bigint, description: The distinct negative texts that use it.}
      - {name: lexicon_weight, data_type: double, description: "The lexicon's part of its prior, or 0."}
      - {name: negated_weight, data_type: double, description: Its weight in the scope of a negator.}
      - name: is_opinion
        data_type: boolean
        description: >
          False outside the lexicon, where a word must be 2.5 times as strong to take a text out of neutral.
      - name: positive_count
        data_type: double
        description: The positive texts with both classes at one size, and short ones counting more.
      - {name: negative_count, data_type: double, description: The negative texts likewise.}
      - {name: counted_weight, data_type: double, description: The smoothed log-odds of those counts.}
      - {name: correction, data_type: double, description: "What the fit changed: weight - counted_weight."}
      - {name: z, data_type: double, description: counted_weight over its standard error.}
