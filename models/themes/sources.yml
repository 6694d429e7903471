sources:
  - name: polarity_rules
    schema: >-
      {{ var('polarity_schema', 'polarity_rules' if project_name == 'polarity_rules' or target.schema == 'main'
      else target.schema ~ '_polarity_rules') }}
    tables:
      - name: request_cues
        description: One row per cue of a request, in the languages of the texts.
        columns:
          - {name: phrase, description: "Up to four terms, where `_` is any one. `^` before them is a statement's start."}
          - {name: role, description: "request, or not_request for a phrase that overrules the cues beside it."}
      - name: known_themes
        description: >
          One row per theme that the last build found. The next starts from these, which is how a
          theme keeps its id and its name.
        columns:
          - {name: theme_id, description: Stays the same from build to build.}
          - {name: learned_name, description: Its name before any edit.}
          - {name: kind, description: "complaint, request, question or praise."}
          - {name: is_added, description: Whether a person added it by example.}
          - {name: least_similarity, description: How similar a statement must be to go under it.}
          - {name: support, description: How many authors of the sample wrote of it.}
          - {name: theme, description: "Its name after any edit, or null if it is vetoed."}
          - {name: merged_into, description: The theme that a person put it under.}
      - name: known_theme_terms
        description: One row per theme and stem, or pair of stems, with what that adds to a statement's similarity.
      - name: vague_stems
        description: One row per common stem that names nothing, such as that of "terrible" or "the".
