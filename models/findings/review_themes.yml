models:
  - name: review_themes
    description: >
      One row per review and theme, which is what the marts count. It has the statement that fits the
      theme best, and a `clarity` that is higher for a better quote.

unit_tests:
  - name: review_themes_count_a_review_once
    model: review_themes
    given:
      - input: source('polarity_public', 'reviews')
        rows: [{review_key: 1, stars: 5}]
      - input: source('polarity_rules', 'review_tokens')
        rows: [{review_key: 1, text_key: 1, breaks: "[2, 0]"}]
      - input: ref('polarity_rules', 'statements')
        format: csv
        rows: |
          review_key,position,length,score,theme_id,similarity
          1,1,3,-1,lid,0.4
          1,4,5,2,lid,0.6
          1,9,2,-1,lid,0.6
          1,11,2,-1,,
    expect:
      rows:
        - {theme_id: lid, statements: 3, position: 4, length: 5, is_pleased: true}
