models:
  - name: aspect_changes
    description: >
      One row per rise in a product's complaints about an aspect, found as in theme_changes. A view.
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
      - {name: status, data_type: string, description: "{{ doc('polarity_change_status') }}"}
      - {name: ended_on, data_type: date, description: "{{ doc('polarity_ended_on') }}"}

unit_tests:
  - name: aspect_changes_count_reviews_and_leave_out_what_is_mostly_praised
    model: aspect_changes
    given:
      # Ten reviews a day from 1 January.
      - input: source('polarity_public', 'reviews')
        format: sql
        rows: |
          select
              id as review_key,
              'kettle' as product,
              cast(date '2025-01-01' + cast(floor(id / 10) as int) as timestamp) as reviewed_at
          from range(1000) as numbers (id)
      - input: source('polarity_rules', 'review_tokens')
        format: sql
        rows: select id as review_key, id as text_key from range(1000) as numbers (id)
      - input: source('polarity_rules', 'review_authors')
        rows: []
      - input: ref('polarity_rules', 'aspect_mentions')
        format: sql
        rows: |
          select 970 + id % 30 as review_key, 'spout' as aspect, 'negative' as polarity, -1 as score
          from range(60) as numbers (id)
          union all
          select 980, 'handle', 'negative', -1 from range(60) as numbers (id)
          union all
          select id, 'timer', case when id % 3 = 0 then 'negative' else 'positive' end, 1
          from range(900, 1000) as numbers (id)
    expect:
      format: csv
      rows: |
        aspect,period,period_start,complaints,negative_mentions,expected_mentions,status
        spout,week,2025-04-08,30,60,0,open
