# A shop's own project, which has polarity-rules as a package. It shares names with it on purpose.
name: shop
profile: shop

flags:
  send_anonymous_usage_stats: false

vars:
  min_weight: 1000
  polarity_min_weight: 5

models:
  shop:
    +materialized: table
