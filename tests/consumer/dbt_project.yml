# A shop's own project, which has polarity-rules as a package. It shares names with it on purpose.
name: shop
profile: shop

flags:
  send_anonymous_usage_stats: false

vars:
  polarity_reviews: [feedback, tickets]
  polarity_overrides: shop_words
  polarity_aspects: shop_aspects
  polarity_themes: shop_themes
  polarity_encoder: none
  polarity_min_weight: 5
  min_weight: 1000

models:
  shop:
    +materialized: table
  polarity_rules:
    scoring:
      review_scores:
        +indexes: [{columns: [review_id]}]
