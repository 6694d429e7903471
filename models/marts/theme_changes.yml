models:
  - name: theme_changes
    description: >
      One row per rise, from its start to its end: a span of days in which a product's reviews
      complained about a theme far more than they recently had, and by more than chance explains.
    data_tests:
      - one_row_per: {arguments: {columns: [change_id]}}
    columns:
      - {name: change_id, data_type: string, description: "{{ doc('polarity_change_id') }}"}
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: theme_id, data_type: string, description: "{{ doc('polarity_theme_id') }}"}
      - {name: theme, data_type: string, description: "{{ doc('polarity_theme_name') }}"}
      - {name: status, data_type: string, description: "{{ doc('polarity_change_status') }}"}
      - {name: started_on, data_type: date, description: "The day of the rise's first complaint, in UTC."}
      - {name: ended_on, data_type: date, description: "{{ doc('polarity_ended_on') }}"}
      - name: reviews
        data_type: bigint
        description: "The reviews with the theme, from started_on to last_reviewed_on."
      - {name: expected_reviews, data_type: double, description: "{{ doc('polarity_expected_complaints') }}"}
      - {name: z, data_type: double, description: "{{ doc('polarity_change_z') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_change_rank') }}"}
      - {name: found_on, data_type: date, description: The first day whose reviews showed the rise beyond doubt.}
      - {name: peaked_on, data_type: date, description: The last day of its worst week.}
      - {name: eased_on, data_type: date, description: "The first day whose reviews showed that it had eased, or null."}
      - {name: last_reviewed_on, data_type: date, description: "{{ doc('polarity_last_reviewed_on') }}"}
      - {name: review_count, data_type: bigint, description: All the reviews from started_on to last_reviewed_on.}
      - {name: earlier_complaints, data_type: bigint, description: "{{ doc('polarity_earlier_complaints') }}"}
      - {name: earlier_reviews, data_type: bigint, description: "{{ doc('polarity_earlier_reviews') }}"}
      - {name: copies, data_type: bigint, description: "{{ doc('polarity_copies') }}"}

unit_tests:
  - name: theme_changes_are_complaints_that_rose_in_share_and_in_number
    model: theme_changes
    given:
      # Ten reviews a day from 1 January, and thirty more on each of 1 to 5 March.
      - input: source('polarity_public', 'reviews')
        format: sql
        rows: |
          select
              id as review_key,
              'kettle' as product,
              cast(
                  date '2025-01-01' + cast(case when id < 2000 then floor(id / 10) else 59 + id % 5 end as int)
                  as timestamp
              ) as reviewed_at
          from range(2150) as numbers (id)
      - input: source('polarity_rules', 'review_authors')
        format: sql
        rows: select id as review_key, 7 as author_key from range(1500, 1530) as numbers (id)
      - input: ref('polarity_rules', 'themes')
        format: sql
        rows: |
          select theme_id, theme_id as theme, case when theme_id = 'timer' then 'request' else 'complaint' end as kind
          from (values ('lid'), ('leak'), ('rust'), ('timer'), ('liked'), ('grudge')) as names (theme_id)
      - input: ref('polarity_rules', 'review_themes')
        format: sql
        rows: |
          with said as (
              -- A steady half of the reviews, in the busy days too.
              select id * 2 as review_key, 'lid' as theme_id from range(1075) as numbers (id)
              union all
              select id, theme_id from range(1000, 1030) as numbers (id)
              cross join (values ('leak'), ('timer')) as names (theme_id)
              union all
              select id, 'liked' from range(1200, 1230) as numbers (id)
              union all
              select id, 'grudge' from range(1500, 1530) as numbers (id)
              union all
              select id, 'rust' from range(1980, 2000) as numbers (id)
          )

          select
              *,
              least(review_key, 1990) as text_key,
              theme_id = 'liked' and review_key % 3 > 0 as is_pleased
          from said
    expect:
      format: csv
      rows: |
        theme_id,status,started_on,ended_on,reviews,expected_reviews,copies
        leak,eased,2025-04-11,2025-04-13,30,0,1
        rust,open,2025-07-18,,20,0,10
