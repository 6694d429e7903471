seeds:
  - name: masks
    description: The first paper's masks, 1 to 62. Bit 32 is the leftmost slot, and bit 1 the rightmost.
    config:
      # An earlier release's table has other columns.
      full_refresh: true
      column_types: {mask: int, length: int, side: string, distance: int, is_contiguous: boolean}
    columns:
      - {name: length, description: How many slots it keeps.}
      - {name: side, description: "Where they are: before the clue, after it, or both."}
      - {name: distance, description: "From the clue to the nearest of them, in tokens."}
      - {name: is_contiguous, description: "Whether they are on one side, with no gap among them."}
  - name: overrides
    description: >
      Words, phrases and rules that a person has vetoed or forced, with the reason. The loader reads
      the file itself, into the source seed_overrides.
    config:
      tags: loader
      column_types: {action: string, entry: string, polarity: string, reason: string}
    columns:
      - {name: action, description: veto or force.}
      - {name: entry, description: "A word, two words, or a pattern such as `far from *`."}
      - name: polarity
        description: >
          A forced word's or phrase's polarity. For a rule, the prior polarity of the words that it
          flips, or empty for both.
      - {name: reason, description: "Why, for whoever reads the diff."}
  - name: aspects
    description: >
      Aspects that a person has merged, renamed, added or vetoed, with the reason. The loader reads
      the file itself, into the source seed_aspects.
    config:
      tags: loader
      column_types: {action: string, entry: string, aspect: string, reason: string}
    columns:
      - {name: action, description: "merge, rename, add or veto."}
      - {name: entry, description: "One to four words: an aspect's name, or one wording."}
      - {name: aspect, description: The name that it is to go under. Empty for a veto.}
      - {name: reason, description: "Why, for whoever reads the diff."}
  - name: theme_edits
    description: >
      Themes that a person has renamed, merged, vetoed or added, with the reason. The loader reads
      the file itself, into the source seed_theme_edits.
    config:
      tags: loader
      column_types: {action: string, entry: string, theme: string, kind: string, reason: string}
    columns:
      - {name: action, description: "rename, merge, veto or add."}
      - {name: entry, description: "A theme's name or id or, for add, an example sentence."}
      - {name: theme, description: The name that it is to go under. Empty for a veto.}
      - {name: kind, description: "An added theme's kind. If empty, that of the statements like it."}
      - {name: reason, description: "Why, for whoever reads the diff."}
