models:
  - name: product_themes
    description: >
      One row per product and theme that its reviews have, with what a complaint costs in stars.
      Reviews that name no product are one group, whose product is null.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: theme_id, data_type: string, description: "{{ doc('polarity_theme_id') }}"}
      - {name: theme, data_type: string, description: "{{ doc('polarity_theme_name') }}"}
      - {name: kind, data_type: string, description: "The theme's kind, as in themes."}
      - {name: aspect, data_type: string, description: "The main thing that the theme names, as in themes."}
      - {name: rank, data_type: int, description: "{{ doc('polarity_theme_rank') }}"}
      - {name: reviews, data_type: bigint, description: "{{ doc('polarity_theme_reviews') }}"}
      - {name: stars_lost, data_type: double, description: "{{ doc('polarity_stars_lost') }}"}
      - {name: statements, data_type: bigint, description: The theme's statements in those reviews.}
      - {name: copies, data_type: bigint, description: "{{ doc('polarity_copies') }}"}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: rated_reviews, data_type: bigint, description: "{{ doc('polarity_rated_reviews') }}"}
      - {name: charged_reviews, data_type: double, description: "{{ doc('polarity_charged_reviews') }}"}
      - {name: complaint_stars, data_type: double, description: "{{ doc('polarity_complaint_stars') }}"}
      - {name: baseline_stars, data_type: double, description: "{{ doc('polarity_baseline_stars') }}"}
      - {name: cost_scale, data_type: double, description: "{{ doc('polarity_cost_scale') }}"}

unit_tests:
  - name: product_themes_charge_a_review_once_and_rank_within_a_kind
    model: product_themes
    given:
      - input: source('polarity_public', 'reviews')
        format: csv
        rows: |
          review_key,product,stars
          1,kettle,5
          2,kettle,1
          3,kettle,2
          4,kettle,1
          5,kettle,
          6,jug,4
          7,,
      - input: ref('polarity_rules', 'review_scores')
        format: sql
        rows: |
          select id as review_key, case when id = 1 then 'positive' else 'negative' end as label
          from range(8) as numbers (id)
      - input: ref('polarity_rules', 'themes')
        rows:
          - {theme_id: lid, kind: complaint}
          - {theme_id: leak, kind: complaint}
          - {theme_id: timer, kind: request}
      - input: ref('polarity_rules', 'review_themes')
        format: csv
        rows: |
          review_key,text_key,theme_id,score
          1,1,timer,1
          2,2,lid,-3
          2,2,leak,-1
          3,3,lid,0
          5,2,leak,-1
          6,6,lid,-1
          7,7,lid,-1
    expect:
      format: csv
      rows: |
        product,theme_id,rank,reviews,stars_lost,copies,charged_reviews,baseline_stars
        kettle,lid,1,2,1.5,1,1.75,5
        kettle,leak,2,2,0.25,2,0.25,5
        kettle,timer,1,1,,1,0,5
        jug,lid,1,1,0,1,1,4
        ,lid,1,1,,1,0,
