models:
  - name: aspect_sample
    description: One row per review that aspects are learned from, with its tokens and its author.
