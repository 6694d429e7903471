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
      - input: ref('polarity_rules', 'themes')
        rows: [{theme_id: lid}]
      - input: ref('polarity_rules', 'aspect_spans')
        rows: []
    expect:
      rows:
        - {theme_id: lid, statements: 3, position: 4, length: 5, is_pleased: true}

  - name: a_clear_quote_is_of_its_themes_kind_and_names_its_aspect
    model: review_themes
    given:
      - input: source('polarity_public', 'reviews')
        rows: [{review_key: 1}, {review_key: 2}, {review_key: 3}]
      - input: source('polarity_rules', 'review_tokens')
        format: sql
        rows: select n as review_key, n as text_key, range(20) as breaks from range(1, 4) as numbers (n)
      - input: ref('polarity_rules', 'statements')
        format: csv
        rows: |
          review_key,position,kind,score,theme_id,similarity
          1,1,request,0,offline,1.4
          2,1,complaint,0,offline,0.7
          3,1,request,0,offline,0.7
      - input: ref('polarity_rules', 'themes')
        rows: [{theme_id: offline, kind: request, aspect: timetable}]
      - input: ref('polarity_rules', 'aspect_spans')
        format: csv
        rows: |
          review_key,statement_position,aspect
          1,1,timetable
          1,1,timetable
          2,1,timetable
          3,1,icon
          3,9,timetable
    expect:
      rows: [{review_key: 1, clarity: 1}, {review_key: 2, clarity: 0.6}, {review_key: 3, clarity: 0.6}]
