shop:
  target: prod
  outputs:
    prod: &prod
      type: duckdb
      path: warehouse.duckdb
      threads: 4
      settings:
        disabled_optimizers: top_n
    dev:
      <<: *prod
      schema: dev
    attached:
      <<: *prod
      attach: [{path: other.duckdb}]
