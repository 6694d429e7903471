models:
  - name: theme_quotes
    description: >
      Up to three quotes for each row of product_themes, from different texts. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: theme_id, data_type: string, description: "{{ doc('polarity_theme_id') }}"}
      - {name: rank, data_type: int, description: "{{ doc('polarity_quote_rank') }}"}
      - {name: quote, data_type: string, description: "{{ doc('polarity_quote') }}"}
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: stars, data_type: int, description: "{{ doc('polarity_quote_stars') }}"}
      - {name: position, data_type: int, description: The statement's position in statements.}
      - {name: length, data_type: int, description: Its length in tokens.}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}

unit_tests:
  - name: theme_quotes_are_masked_own_words_and_one_per_text
    model: theme_quotes
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, text: It leaks. Call 020 7946 0958}
          - {review_key: 2, text: It leaks. Call 020 7946 0958}
          - {review_key: 3, text: "Drips. Developer response: sorry"}
      - input: source('polarity_rules', 'trimmed_texts')
        rows: [{review_key: 3, text: Drips.}]
      - input: ref('polarity_rules', 'review_themes')
        format: csv
        rows: |
          review_key,text_key,theme_id,position,length,token_count,clarity
          1,1,leak,1,2,6,1.5
          2,1,leak,1,2,6,1.5
          3,3,leak,1,1,1,1.2
    expect:
      rows:
        - {rank: 1, quote: It leaks. Call xxx xxxx xxxx}
        - {rank: 2, quote: Drips.}
