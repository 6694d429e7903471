models:
  - name: aspect_entries
    description: One row per phrase that is a mention, in the form of model_entries.

unit_tests:
  - name: an_edit_of_one_form_is_an_edit_of_its_aspect
    model: aspect_entries
    given:
      - input: ref('polarity_rules', 'aspect_things')
        format: sql
        rows: |
          select * from (values ('ad', 3, 'ads'), ('ads', 9, 'ads'), ('lid', 4, 'lid'), ('电 池', 4, '电 池'))
          as things (entry, authors, aspect)
      - input: source('polarity_rules', 'stored_aspects')
        rows:
          - {action: rename, entry: ad, aspect: adverts, aspect_entry: adverts}
          - {action: veto, entry: lid}
      - input: source('polarity_rules', 'seed_aspects')
        rows:
          - {action: add, entry: my streak, aspect: streaks, aspect_entry: streaks}
      - {input: "source('polarity_rules', 'pinned_model')", rows: []}
    expect:
      rows:
        - {entry: ad, note: adverts}
        - {entry: ads, note: adverts}
        - {entry: my streak, note: streaks}
        - {entry: 电 池, note: 电池}
