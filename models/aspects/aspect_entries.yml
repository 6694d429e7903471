models:
  - name: aspect_entries
    description: >
      One row per entry of the aspects' part of the model. Kind `aspect` is a phrase, with its
      aspect's name in `note`, the texts it was learned from in `support`, and for a failure a
      `weight` that its score starts from. The other kinds are `aspect_contrast` and
      `aspect_setting`.
    data_tests:
      - one_row_per: {arguments: {columns: [kind, entry]}}

unit_tests:
  - name: a_pinned_model_is_all_that_counts
    model: aspect_entries
    given:
      - input: source('polarity_rules', 'pinned_model')
        format: csv
        rows: |
          kind,entry,note
          aspect,ad,ads
          word,good,
      - input: source('polarity_rules', 'stored_aspects')
        format: csv
        rows: |
          action,entry,aspect
          add,lid,lid
      - input: source('polarity_rules', 'seed_aspects')
        rows: []
      - input: ref('polarity_rules', 'aspect_phrases')
        rows: []
      - input: ref('polarity_rules', 'aspect_forms')
        rows: []
      - input: ref('polarity_rules', 'aspect_things')
        rows: []
      - input: ref('polarity_rules', 'aspect_failures')
        rows: []
      - input: ref('polarity_rules', 'influences')
        rows: []
    expect:
      format: csv
      rows: |
        kind,entry,note
        aspect,ad,ads
