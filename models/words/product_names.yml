models:
  - name: product_names
    description: One row per term that is a product's own name.

unit_tests:
  - name: an_opinion_word_is_a_name_only_beside_the_rest_of_the_name
    model: product_names
    given:
      - input: ref('polarity_rules', 'terms')
        format: csv
        rows: |
          term,term_code,lexicon_value,part_of_speech
          candy,1,,noun
          crush,2,-0.2,verb
          great,3,0.8,adjective
          kettle,4,,noun
      - input: source('polarity_rules', 'product_terms')
        format: csv
        rows: |
          product,position,term
          Candy Crush,1,candy
          Candy Crush,2,crush
          Great Kettle,1,great
          Great Kettle,2,kettle
      - input: ref('polarity_rules', 'stg_reviews')
        format: csv
        rows: |
          review_key,product
          1,Candy Crush
          2,Great Kettle
          3,Teapot
      # "candy crush", "great", "kettle"
      - input: ref('polarity_rules', 'stg_tokens')
        rows: [{review_key: 1, terms: "[1, 2]"}, {review_key: 2, terms: "[3]"}, {review_key: 3, terms: "[4]"}]
      - input: ref('polarity_rules', 'rated_texts')
        format: csv
        rows: |
          review_key,is_sampled
          1,true
          2,true
          3,true
    expect:
      rows: [{term: candy}, {term: crush}]
