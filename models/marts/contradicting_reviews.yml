models:
  - name: contradicting_reviews
    description: >
      One row per review with 4 or 5 stars and a confidently negative text, or 1 or 2 stars and a
      confidently positive one. Mixed texts are left out.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: stars, data_type: int, description: The rating on 1 to 5.}
      - {name: label, data_type: string, description: "The verdict on its text: positive or negative."}
      - {name: score, data_type: double, description: Its score in review_scores.}
      - name: strength
        data_type: double
        description: >
          The probability of its label, times the share of its opinions' weight that agrees with it.
      - {name: rank, data_type: int, description: Its place for its label. 1 is the strongest.}
      - {name: product, data_type: string, description: "What was reviewed, or null if not known."}
      - {name: reviewed_at, data_type: timestamp, description: "When, in UTC, or null if not known."}
      - {name: text, data_type: string, description: "{{ doc('polarity_text') }}"}
      - {name: probability, data_type: double, description: Its probability in review_scores.}

unit_tests:
  - name: contradicting_reviews_are_confident_and_one_sided
    model: contradicting_reviews
    given:
      - input: source('polarity_public', 'reviews')
        rows:
          - {review_key: 1, review_id: glowing, stars: 1}
          - {review_key: 2, review_id: two_sided, stars: 2}
          - {review_key: 3, review_id: unsure, stars: 5}
          - {review_key: 4, review_id: middling, stars: 3}
          - {review_key: 5, review_id: agrees, stars: 5}
      - input: source('polarity_rules', 'trimmed_texts')
        rows: [{review_key: 1, text: "Superb. jo@example.com"}]
      - input: ref('polarity_rules', 'review_scores')
        format: csv
        rows: |
          review_key,label,score,probability,is_mixed
          1,positive,4,0.95,false
          2,positive,3,0.92,false
          3,negative,-1,0.3,false
          4,negative,-4,0.05,false
          5,positive,4,0.95,false
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,is_opinion,word_points,phrase_points
          1,true,40000,5000
          1,true,-5000,0
          1,false,-5000,0
          2,true,50000,0
          2,true,-20000,0
          3,true,-10000,0
          4,true,-40000,0
          5,true,40000,0
    expect:
      rows:
        - {review_id: glowing, strength: 0.855, rank: 1, text: Superb. xx@xxxxxxx.xxx}
