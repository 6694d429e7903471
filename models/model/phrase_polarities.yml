models:
  - name: phrase_polarities
    description: One row per pair of adjacent words that has a weight of its own.
    columns:
      - {name: phrase, data_type: string, description: "The two words, as they are counted."}
      - name: weight
        data_type: double
        description: >
          What it adds beyond its words. Above 0 is positive.
      - name: support
        data_type: bigint
        description: >
          How often the rated texts have it. Null if forced.
      - {name: negated_weight, data_type: double, description: Its weight when both words are negated.}
