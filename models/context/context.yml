# The steps around the two feature models. Those that `contextual_lexicon` or a feature model reads are
# views. The rest are ephemeral: only `polarity train`, `classify` and `evaluate` run them.
models:
  - name: learned_clue_words
    description: One row per word that serves as a clue because there is no lexicon.
  - name: rule_slots
    description: One row per filled slot of a shifter rule, with its distance from the clue.
  - name: word_pieces
    description: One row per word and run of 3 to 5 of its letters. < and > mark its ends.
  - name: term_rarities
    description: One row per term of the training sentences, with its ISF (the paper's equation 5).
  - name: clue_labels
    description: >
      One row per clue, with the label of the narrowest span that touches it, or neutral under none.
      A clue that is labelled `both`, or two ways at once, has no row.
  - name: clue_vectors
    description: >
      One row per clue, feature and value: the columns of `clue_features`, then the clue's letters,
      the words up to 20 places away and the other clues among them.
  - name: sentence_vectors
    description: >
      One row per sentence, feature and value: the columns of `sentence_features`, then its words,
      stems, word pairs, letters, clues and punctuation.
  - name: clue_predictions
    description: One row per clue and method, with the verdict of each step and of both in a chain.
  - name: sentence_predictions
    description: One row per sentence and method, with its verdict.
  - name: classified_contexts
    description: The rows of `contextual_lexicon` when there is a clue classifier.
  - name: mined_contexts
    description: The rows of `contextual_lexicon` when there is none.

unit_tests:
  - name: the_narrowest_span_labels_a_clue
    model: clue_labels
    given:
      - input: ref('polarity_rules', 'clue_features')
        format: csv
        rows: |
          sentence_key,position,span_start,span_end
          1,1,0,4
          1,2,5,9
          1,3,10,14
          1,4,15,19
          1,5,20,24
      - input: source('polarity_rules', 'context_spans')
        format: csv
        rows: |
          sentence_key,span_start,span_end,label
          1,0,20,negative
          1,6,9,positive
          1,10,14,both
          1,15,19,positive
          1,15,19,neutral
    expect:
      rows:
        - {position: 1, label: negative}
        - {position: 2, label: positive}
        - {position: 5, label: neutral}

  - name: a_rare_term_has_a_high_isf
    model: term_rarities
    given:
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,term
          1,sentence,the
          1,sentence,war
          1,sentence,war
          2,sentence,the
          3,clue,war
    expect:
      rows:
        - {term: the, isf: 0}
        - {term: war, isf: 0.6931471805599453}
