models:
  - name: product_aspects
    description: >
      One row per product and aspect that its reviews mention, with the praise, the complaints and
      what they cost. Reviews that name no product are one group, whose product is null. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: aspect, data_type: string, description: "{{ doc('polarity_aspect') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_cost_rank') }}"}
      - {name: stars_lost, data_type: double, description: "{{ doc('polarity_stars_lost') }}"}
      - {name: complaints, data_type: bigint, description: "{{ doc('polarity_complaints') }}"}
      - {name: praises, data_type: bigint, description: "{{ doc('polarity_praises') }}"}
      - {name: mentions, data_type: bigint, description: "{{ doc('polarity_mentions') }}"}
      - {name: positive_mentions, data_type: bigint, description: "{{ doc('polarity_positive_mentions') }}"}
      - {name: negative_mentions, data_type: bigint, description: "{{ doc('polarity_negative_mentions') }}"}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: rated_reviews, data_type: bigint, description: "{{ doc('polarity_rated_reviews') }}"}
      - {name: charged_reviews, data_type: double, description: "{{ doc('polarity_charged_reviews') }}"}
      - {name: complaint_stars, data_type: double, description: "{{ doc('polarity_complaint_stars') }}"}
      - {name: baseline_stars, data_type: double, description: "{{ doc('polarity_baseline_stars') }}"}
      - {name: cost_scale, data_type: double, description: "{{ doc('polarity_cost_scale') }}"}

unit_tests:
  - name: product_aspects_charge_a_review_once
    model: product_aspects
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
          6,,
      - input: ref('polarity_rules', 'review_scores')
        format: csv
        rows: |
          review_key,label
          1,positive
          2,negative
          3,negative
          4,negative
          5,negative
          6,negative
      - input: ref('polarity_rules', 'aspect_mentions')
        format: csv
        rows: |
          review_key,aspect,polarity,score
          1,lid,positive,2
          2,lid,negative,-3
          2,lid,negative,-2
          2,spout,negative,-1
          3,lid,negative,-1
          5,spout,negative,-1
          6,lid,negative,-1
    expect:
      format: csv
      rows: |
        product,aspect,rank,stars_lost,complaints,negative_mentions,charged_reviews,baseline_stars
        kettle,lid,1,1.5,2,3,1.75,5
        kettle,spout,2,0.25,2,2,0.25,5
        ,lid,1,,1,1,0,
