models:
  - name: clue_labels
    description: >
      One row per clue, with the label of the narrowest span that touches it, or neutral under none. A
      clue that is labelled `both`, or two ways at once, has no row.

unit_tests:
  - name: the_narrowest_span_labels_a_clue
    model: clue_labels
    given:
      - input: ref('polarity_rules', 'clue_features')
        format: csv
        rows: |
          sentence_key,position,span_start,span_end
          1,1,0,4
          1,2,5,9
          1,3,10,14
          1,4,15,19
          1,5,20,24
      - input: source('polarity_rules', 'context_spans')
        format: csv
        rows: |
          sentence_key,span_start,span_end,label
          1,0,20,negative
          1,6,9,positive
          1,10,14,both
          1,15,19,positive
          1,15,19,neutral
    expect:
      rows:
        - {position: 1, label: negative}
        - {position: 2, label: positive}
        - {position: 5, label: neutral}
