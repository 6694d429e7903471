models:
  - name: attribute_aspects
    description: >
      One row per product, value of a kept column and aspect: product_aspects for the reviews that
      have that value, against a baseline of their own. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: name, data_type: string, description: "{{ doc('polarity_attribute_name') }}"}
      - {name: value, data_type: string, description: "{{ doc('polarity_attribute_value') }}"}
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
