models:
  - name: aspect_changes
    description: >
      One row per period in which a larger share of a product's reviews complained about an aspect
      than in all its earlier ones, by more than chance explains. The expected share of false rows
      is at most the var polarity_false_discovery_rate.
    data_tests:
      - holds: {arguments: {condition: "complaints > expected_complaints and z > 0"}}
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: aspect, data_type: string, description: "{{ doc('polarity_aspect') }}"}
      - {name: period, data_type: string, description: "{{ doc('polarity_period') }}"}
      - {name: period_start, data_type: date, description: "{{ doc('polarity_period_start') }}"}
      - {name: last_reviewed_on, data_type: date, description: "{{ doc('polarity_last_reviewed_on') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_change_rank') }}"}
      - {name: z, data_type: double, description: "{{ doc('polarity_change_z') }}"}
      - {name: complaints, data_type: bigint, description: "{{ doc('polarity_complaints') }}"}
      - name: expected_complaints
        data_type: double
        description: "{{ doc('polarity_expected_complaints') }}"
      - {name: negative_mentions, data_type: bigint, description: "{{ doc('polarity_negative_mentions') }}"}
      - {name: expected_mentions, data_type: double, description: "{{ doc('polarity_expected_mentions') }}"}
      - {name: review_count, data_type: bigint, description: "{{ doc('polarity_review_count') }}"}
      - {name: earlier_complaints, data_type: bigint, description: "{{ doc('polarity_earlier_complaints') }}"}
      - {name: earlier_reviews, data_type: bigint, description: "{{ doc('polarity_earlier_reviews') }}"}

unit_tests:
  - name: aspect_changes_are_rises_in_share_and_not_in_number
    model: aspect_changes
    given:
      # 100 reviews in January and 300 in February. Always a tenth complain about the lid.
      - input: source('polarity_public', 'reviews')
        format: sql
        rows: |
          select
              id as review_key,
              'kettle' as product,
              cast(case when id < 100 then '2025-01-15' else '2025-02-12' end as timestamp) as reviewed_at
          from range(400) as numbers (id)
      - input: ref('polarity_rules', 'aspect_mentions')
        format: sql
        rows: |
          select id * 10 as review_key, 'lid' as aspect, 'negative' as polarity from range(40) as numbers (id)
          union all
          select 100 + id % 30, 'spout', 'negative' from range(60) as numbers (id)
          union all
          select 100, 'handle', 'negative' from range(60) as numbers (id)
    expect:
      format: csv
      rows: |
        aspect,period,period_start,complaints,negative_mentions,expected_mentions,z
        spout,month,2025-02-01,30,60,0,4.1546
