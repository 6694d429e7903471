polarity_rules:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('POLARITY_DB', 'polarity.duckdb') }}"
      threads: 1
      # `polarity` opens the file between dbt's commands.
      keep_open: "{{ (env_var('POLARITY_KEEP_OPEN', 'true') == 'true') | as_bool }}"
      config_options:
        autoinstall_known_extensions: false
        # BI tools' older drivers can open this format.
        storage_compatibility_version: v1.0.0
      settings:
        memory_limit: "{{ env_var('POLARITY_MEMORY_LIMIT', '2GB') }}"
        preserve_insertion_order: false
        # A sum by a key with up to 2^20 values goes into an array, not a hash table.
        perfect_ht_threshold: 20
        # It would merge the loader's small row groups, which let a scan use every core.
        max_vacuum_tasks: 0
    spark:
      type: spark
      method: session
      host: unused
      schema: polarity
      threads: 2
      server_side_parameters:
        spark.app.name: polarity-rules
        spark.master: "{{ env_var('POLARITY_SPARK_MASTER', 'local[*]') }}"
        spark.driver.host: "{{ env_var('SPARK_LOCAL_IP', '127.0.0.1') }}"
        spark.driver.bindAddress: "{{ env_var('SPARK_LOCAL_IP', '127.0.0.1') }}"
        spark.driver.memory: "{{ env_var('POLARITY_SPARK_MEMORY', '2g') }}"
        spark.ui.enabled: "false"
        spark.ui.showConsoleProgress: "false"
        spark.log.level: ERROR
        spark.sql.shuffle.partitions: "{{ env_var('POLARITY_SPARK_PARTITIONS', '8') }}"
        # Spark guesses a size from Parquet's, which unnesting multiplies a hundredfold. So a side
        # of a join is broadcast only once it has been computed and found to be small.
        spark.sql.autoBroadcastJoinThreshold: "-1"
        spark.sql.adaptive.autoBroadcastJoinThreshold: 8m
        # Spark would leave these three in the working folder.
        spark.sql.warehouse.dir: "{{ env_var('POLARITY_SPARK_STORAGE', 'target/spark') }}/tables"
        spark.hadoop.javax.jdo.option.ConnectionURL: jdbc:derby:target/spark/metastore;create=true
        spark.driver.extraJavaOptions: -Dderby.stream.error.file=target/spark/derby.log
        spark.sql.catalogImplementation: "{{ env_var('POLARITY_SPARK_CATALOG', 'hive') }}"
        # Otherwise each query compiles afresh the code that it shares with the last.
        spark.sql.artifact.isolation.enabled: "false"
        spark.sql.codegen.cache.maxEntries: "2000"
        # Each CTE of a chain takes the analyzer a few passes, and the search for rises has many.
        spark.sql.analyzer.maxIterations: "1000"
        # A ${...} in a path or an override is text.
        spark.sql.variable.substitute: "false"
        # The loader's times are in UTC, and come back as they went.
        spark.sql.session.timeZone: UTC
        spark.sql.parquet.inferTimestampNTZ.enabled: "false"
        spark.sql.parquet.outputTimestampType: TIMESTAMP_MICROS
