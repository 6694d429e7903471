sources:
  - name: polarity_rules
    description: The loader's working tables, written by `polarity load`.
    # The rule of macros/project/generate_schema_name.sql.
    schema: >-
      {{ var('polarity_schema', 'polarity_rules' if project_name == 'polarity_rules' or target.schema == 'main'
      else target.schema ~ '_polarity_rules') }}
    tables:
      - name: settings
        description: >
          What the database remembers, as names and values: its format version, languages, lexicon
          and weight threshold, and a revision that rises whenever a source changes.
      - name: review_tokens
        description: One row per review, tokenized.
        columns:
          - {name: review_key, description: Joins `reviews`.}
          - name: text_key
            description: >
              A hash of the words and emoji in order, never negative. Copies of a text share it, in
              any database.
          - name: tokens
            description: >
              The tokens in order, as codes of `vocabulary`. Null where they are the same as `terms`,
              since a word that is its own term has its term's code. `stg_tokens` fills them in.
          - name: terms
            description: >
              Each token's `term_code`, and then those of the emoji. A position counts from 1 in it.
          - name: breaks
            description: >
              What stands before each of `terms`: 0 nothing, 1 a clause break, 2 a sentence break.
              The first token and every emoji have 2.
          - name: clause_lengths
            description: For each of `terms`, how many stand between the breaks around it, up to 31.
          - name: part_ends
            description: >
              The last position of each part. Parts cover the tokens, but not the emoji, and a
              statement is one or more of them.
          - name: passage_starts
            description: >
              For each part, the first position of its passage, which no statement runs beyond: a
              sentence, cut at contrast words and to at most 40 tokens.
          - name: passage_links
            description: >
              For each part, what its passage is to the one before: 0 a new sentence, 1 more of a
              long one, and -1 a contrast.
          - {name: question_ends, description: The positions of the tokens that a question mark follows.}
      - name: vocabulary
        description: One row per distinct token or emoji of the stored reviews.
        columns:
          - name: code
            description: A number from 1 up, with gaps. It means nothing outside this database.
          - {name: word, description: The normalized token.}
          - {name: term, description: "The spelling that the scorer counts: `dont` has `don't`."}
          - {name: term_code, description: "The term's number, which is also the code of the word that spells it."}
          - {name: prior_polarity, description: "The lexicon's polarity, if it lists the word."}
          - name: part_of_speech
            description: >
              The word's usual one, such as noun, verb, participle, adjective or adverb. Null if
              the language has no tagger, but `number` for any word with a digit.
          - {name: stem, description: "Shared by inflections: Snowball's stem, or else the term."}
      - name: trimmed_texts
        description: One row per review whose text holds another's words, such as a developer's reply.
        columns:
          - {name: review_key, description: Joins `reviews`.}
          - {name: text, description: The text without them.}
      - name: review_authors
        description: One row per review whose author is known.
        columns:
          - {name: review_key, description: Joins `reviews`.}
          - {name: author_key, description: "A hash of the author, never negative, and the same in any database."}
      - name: identifying_columns
        description: One row per kept column that identifies people, which is shown only to a user who names it.
        columns:
          - {name: name, description: As in `review_attributes`.}
      - name: person_names
        description: One row per term that the reviews use as a person's name.
        columns:
          - {name: term, description: As in `vocabulary`.}
      - name: product_terms
        description: One row per token of each product's name.
        columns:
          - {name: product, description: As in `reviews`.}
          - {name: position, description: "The token's place in the name, from 1."}
          - {name: term, description: "As in `vocabulary`, which need not hold it."}
      - name: lexicon
        description: One row per lexicon entry that is a whole token.
        columns:
          - {name: word, description: The normalized entry.}
          - {name: term, description: As in `vocabulary`.}
          - {name: value, description: From -1 to 1.}
          - {name: sense, description: "The lexicon's own id for the word's sense, if it has one."}
      - name: influencers
        description: The language's model-written word lists, as a phrase and its role.
      - name: stored_overrides
        description: The last file given to `--overrides`, in the form of the `overrides` seed.
      - name: seed_overrides
        description: The `overrides` seed, or the one that polarity_overrides names, read as a file is.
      - name: stored_aspects
        description: The last file given to `--aspects`. `aspect_entry` is the aspect's name as terms.
      - name: seed_aspects
        description: The `aspects` seed, or the one that polarity_aspects names, read as a file is.
      - name: aspect_lists
        description: Words that guide the search for aspects, by term or by stem, and their roles.
      - name: pinned_model
        description: The rows of a saved model. While there are any, nothing is learned.

  - name: polarity_public
    description: The public tables that Python writes.
    schema: >-
      {{ var('polarity_schema', target.schema if project_name == 'polarity_rules'
      else 'polarity_rules' if target.schema == 'main' else target.schema ~ '_polarity_rules') }}
    tables:
      - name: reviews
        description: One row per loaded review.
        columns:
          - name: review_id
            description: The file's id for the review if that is unique, or else one made from it.
          - {name: stars, description: "The rating on 1 to 5, or null if there is none."}
          - {name: text, description: The text as it was typed.}
          - {name: product, description: "What was reviewed, if the file says."}
          - {name: reviewed_at, description: "When, in UTC, if the file says so unambiguously."}
          - {name: source_id, description: "The file's id for the review, unique or not."}
          - {name: extra, description: "The columns named by --keep-column, as a JSON object."}
          - name: review_key
            description: >
              A number for quick joins, local to this database. It is never reused, and an edited
              text gets a new one.
          - {name: source, description: "The dbt model that gave the review, or null for a file."}
      - name: review_attributes
        description: One row per kept column of a review, unless its cell is empty.
        columns:
          - {name: review_id, description: As in `reviews`.}
          - {name: name, description: The column's name.}
          - {name: value, description: "The cell, as text."}
          - {name: review_key, description: Joins `reviews`.}
      - name: review_history
        description: One row per version of a review that another version displaced.
        columns:
          - {name: review_id, description: The review of which this was a version.}
          - {name: stars, description: As in `reviews`.}
          - {name: text, description: As in `reviews`.}
          - {name: product, description: As in `reviews`.}
          - {name: reviewed_at, description: As in `reviews`.}
          - {name: source_id, description: As in `reviews`.}
          - {name: extra, description: As in `reviews`.}
          - {name: review_key, description: The key that the review has now. Joins `reviews`.}
          - {name: source, description: As in `reviews`.}
          - {name: file, description: The path of the file that gave this version.}
      - name: load_rejects
        description: One row per row of a file that was not loaded.
        columns:
          - {name: file, description: The file's path.}
          - {name: line, description: "The row's line, or its record number."}
          - {name: reason, description: Why it was not loaded.}
      - name: held_out_accuracy
        description: >
          One row per scoring method, as `polarity evaluate` last measured it on a fifth of the
          stored reviews after learning from the rest. Figures are percentages.
        columns:
          - {name: method, description: "From the lexicon alone, to everything."}
          - name: balanced_accuracy
            description: The mean of the two classes' recalls, where no verdict earns half.
          - {name: positive_precision, description: The share of positive verdicts that are right.}
          - {name: positive_recall, description: The share of positive reviews called positive.}
          - {name: negative_precision, description: The share of negative verdicts that are right.}
          - {name: negative_recall, description: The share of negative reviews called negative.}
          - {name: no_verdict, description: The share of reviews with no evidence either way.}
          - {name: review_count, description: How many different texts were held out.}
          - name: revision
            description: The sources' revision then. Compare it with that in learning_summary.
          - name: neutral_or_unknown
            description: The share of reviews with either label. Null for the two baselines.
          - name: calibration_error
            description: >
              The mean gap between `probability` and the share of positive reviews, over ten bins,
              with the classes weighted equally. Null for the two baselines.
