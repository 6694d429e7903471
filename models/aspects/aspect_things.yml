models:
  - name: aspect_things
    description: One row per phrase that names a thing.

unit_tests:
  - name: a_thing_is_used_as_a_noun_and_is_neither_the_product_nor_a_name
    model: aspect_things
    given:
      - input: ref('polarity_rules', 'aspect_phrases')
        format: sql
        rows: |
          select entry, entry as wording, stems, kind, authors, noun_share, this_share
          from (values
              ('room', 'room', 'noun', 50, 0.6, 0),
              ('rooms', 'room', 'noun', 20, 0.6, 0),
              ('service', 'servic', 'noun', 20, 0.6, 0),
              ('room service', 'room servic', 'noun', 5, 0.6, 0),
              ('big', 'big', 'adjective', 30, 0.2, 0),
              ('big room', 'big room', 'noun', 5, 0.6, 0),
              ('check in', 'check in', 'none', 10, 0.4, 0),
              ('book', 'book', 'noun', 30, 0.05, 0),
              ('hotel', 'hotel', 'noun', 90, 0.6, 0.2),
              ('hilton', 'hilton', 'noun', 10, 0.6, 0)
          ) as phrases (entry, stems, kind, authors, noun_share, this_share)
      - input: ref('polarity_rules', 'aspect_spellings')
        format: sql
        rows: |
          select * from (values ('check in', true, 'check-in', 4), ('hilton', false, 'hilton', 9))
          as spellings (wording, is_joined, spelling, authors)
      - {input: "source('polarity_rules', 'aspect_lists')", rows: []}
      - {input: "source('polarity_rules', 'product_terms')", rows: []}
      - {input: "ref('polarity_rules', 'product_names')", format: sql, rows: "select 'acme' as term"}
    expect:
      rows:
        - {entry: room, aspect: room}
        - {entry: rooms, aspect: room}
        - {entry: service, aspect: service}
        - {entry: room service, aspect: room service}
        - {entry: check in, aspect: check-in}
