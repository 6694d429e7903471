sources:
  - name: polarity_rules
    schema: >-
      {{ var('polarity_schema', 'polarity_rules' if project_name == 'polarity_rules' or target.schema == 'main'
      else target.schema ~ '_polarity_rules') }}
    tables:
      - name: context_sentences
        description: One row per text given to `polarity train`.
        columns:
          - {name: sentence_key, description: A number for joins. It means nothing elsewhere.}
          - {name: level, description: "clue if it came from --phrases, sentence from --sentences."}
          - {name: text, description: The text as it was typed.}
          - {name: label, description: "subjective or objective. Null at the clue level."}
      - name: context_spans
        description: >
          One row per labelled phrase, in characters from 0 with the end exclusive. A row that had
          no offsets spans its whole text.
      - name: context_tokens
        description: One row per token of `context_sentences`, tagged by the language's module.
        columns:
          - {name: position, description: "The token's number in its text, from 1."}
          - {name: break_before, description: "2 after a sentence break, 1 after a clause break, or 0."}
          - {name: word, description: The normalized token.}
          - {name: term, description: As in `vocabulary`.}
          - {name: stem, description: The stem of the term.}
          - {name: sense, description: As in `lexicon`.}
          - {name: lexicon_value, description: "From -1 to 1, or null if the lexicon lacks the word."}
          - {name: part_of_speech, description: "One of ten coarse tags, or other."}
          - {name: is_entity, description: Whether it is part of a name.}
          - {name: has_connector, description: Whether an "and" is written onto its front.}
      - name: classifier_words
        description: "`learned_clue_words` as it was when the classifiers were fitted."
      - name: classifier_rules
        description: "`rule_slots` as it was when the classifiers were fitted."
      - name: classifier_influencers
        description: "`mined_influencers` as it was when the classifiers were fitted."
      - name: classifier_weights
        description: One row per weight of a linear SVM. A margin is the sum of amount * weight.
        columns:
          - name: step
            description: >
              polar, polarity or subjectivity. A margin above 0 means polar, positive or subjective.
          - {name: method, description: "The feature set: wt, wt_pp, paper or default."}
          - {name: feature, description: "As in `clue_vectors` or `sentence_vectors`, or intercept."}
          - {name: value, description: The feature's value. Empty for a number.}
          - {name: weight, description: What one unit of it adds to the margin.}
