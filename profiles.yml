polarity_rules:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('POLARITY_DB', 'polarity.duckdb') }}"
      threads: 1
      keep_open: false
      config_options:
        autoinstall_known_extensions: false
        # BI tools' older drivers can open this format.
        storage_compatibility_version: v1.0.0
      settings:
        memory_limit: "{{ env_var('POLARITY_MEMORY_LIMIT', '2GB') }}"
        preserve_insertion_order: false
        # DuckDB takes an unnested list for one row, and would then hash the tokens of every review
        # to join them to the vocabulary. The models put the small side of each join on the right.
        disabled_optimizers: join_order,build_side_probe_side
