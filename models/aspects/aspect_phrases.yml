models:
  - name: aspect_phrases
    description: >
      One row per phrase that has the shape of an aspect, in at least 3 different texts.
      `phrase_rank` is its key, from 1 for the most used. `entry` is its terms, and `wording` its
      commonest words.

unit_tests:
  - name: a_phrase_needs_three_texts_and_takes_its_commonest_wording
    model: aspect_phrases
    given:
      - input: ref('polarity_rules', 'aspect_uses')
        format: sql
        rows: |
          select
              review_key, true as is_low, false as is_subject, term_1, word_1,
              0 as term_2, 0 as term_3, 0 as term_4, 0 as word_2, 0 as word_3, 0 as word_4
          from (values (1, 1, 1), (2, 1, 2), (3, 1, 2), (1, 3, 3), (1, 3, 3), (2, 3, 3))
              as uses (review_key, term_1, word_1)
      - input: ref('polarity_rules', 'aspect_terms')
        format: csv
        rows: |
          term_code,term,shape
          1,طلب,w
          3,سعر,w
      - input: source('polarity_rules', 'vocabulary')
        format: csv
        rows: |
          code,word
          1,طلب
          2,الطلب
          3,سعر
    expect:
      format: csv
      rows: |
        phrase_rank,entry,wording,uses,texts
        1,طلب,الطلب,3,3
