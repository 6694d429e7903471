models:
  - name: learned_clue_words
    description: One row per word that serves as a clue because there is no lexicon.

unit_tests:
  - name: with_no_lexicon_the_models_clues_serve
    model: learned_clue_words
    given:
      - input: ref('polarity_rules', 'rule_entries')
        rows:
          - {kind: clue, entry: gut, polarity: positive}
          - {kind: rule, entry: nicht *, polarity: positive}
    expect:
      rows: [{term: gut, prior_polarity: positive}]

  - name: a_lexicon_leaves_no_room_for_them
    model: learned_clue_words
    given:
      - input: ref('polarity_rules', 'rule_entries')
        rows: [{kind: clue, entry: slow, polarity: negative}, {kind: lexicon, entry: good}]
    expect:
      rows: []
