models:
  - name: aspect_heads
    description: One row per term that starts an entry.
