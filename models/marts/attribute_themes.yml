models:
  - name: attribute_themes
    description: >
      One row per product, value of a kept column and theme: product_themes for the reviews that have
      that value, against a baseline of their own. Columns that identify people are left out. A view.
    columns:
      - {name: product, data_type: string, description: "{{ doc('polarity_product') }}"}
      - {name: name, data_type: string, description: "{{ doc('polarity_attribute_name') }}"}
      - {name: value, data_type: string, description: "{{ doc('polarity_attribute_value') }}"}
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
