models:
  - name: sentence_features
    description: One row per sentence that has a word, with the features of the second paper's section V.
    columns:
      - {name: sentence_key, description: Joins `context_sentences`.}
      - {name: word_count, description: "The number of words, which is the paper's n and ||S||."}
      - {name: nouns, description: "Part of speech: the number of nouns."}
      - {name: verbs, description: "Part of speech: the number of verbs."}
      - {name: adjectives, description: "Part of speech: the number of adjectives."}
      - {name: adverbs, description: "Part of speech: the number of adverbs."}
      - {name: pronouns, description: "Part of speech: the number of pronouns."}
      - {name: determiners, description: "Part of speech: the number of determiners."}
      - {name: prepositions, description: "Part of speech: the number of prepositions."}
      - {name: conjunctions, description: "Part of speech: the number of conjunctions."}
      - {name: particles, description: "Part of speech: the number of particles."}
      - {name: numbers, description: "Part of speech: the number of numerals."}
      - {name: positive_nouns, description: The number of nouns with a positive prior polarity.}
      - {name: positive_verbs, description: The number of verbs with a positive prior polarity.}
      - {name: negative_nouns, description: The number of nouns with a negative prior polarity.}
      - {name: negative_verbs, description: The number of verbs with a negative prior polarity.}
      - {name: average_polarity, description: "Equation 1: the mean of 1, 0 or -1 for each word."}
      - name: average_tf_isf
        description: >
          Equation 3: the mean, over the words, of the term's share of the sentence times its
          inverse sentence frequency in the training sentences, with natural logarithms.

unit_tests:
  - name: sentence_features_follow_section_v
    description: >
      The first sentence's TF-ISF is (2 * 2 * 2 + 1 + 1 + 2) / 5 / 5, since `war` stands twice, and
      the unseen `hurts` is as rare as `war`.
    model: sentence_features
    given:
      - input: ref('polarity_rules', 'term_rarities')
        rows: [{term: war, isf: 2}, {term: peace, isf: 1}, {term: wins, isf: 1}, {term: x, isf: 0}]
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,term,part_of_speech,prior_polarity
          1,sentence,war,noun,negative
          1,sentence,war,noun,negative
          1,sentence,peace,noun,positive
          1,sentence,wins,verb,positive
          1,sentence,hurts,verb,negative
          2,sentence,x,adjective,positive
          2,sentence,x,adverb,neutral
          2,sentence,x,pronoun,neutral
          2,sentence,x,determiner,neutral
          2,sentence,x,preposition,neutral
          2,sentence,x,conjunction,neutral
          2,sentence,x,particle,neutral
          2,sentence,x,number,neutral
          3,clue,war,noun,negative
    expect:
      format: csv
      rows: |
        sentence_key,word_count,nouns,verbs,adjectives,adverbs,pronouns,determiners,prepositions,conjunctions,particles,numbers,positive_nouns,positive_verbs,negative_nouns,negative_verbs,average_polarity,average_tf_isf
        1,5,3,2,0,0,0,0,0,0,0,0,1,1,2,1,-0.2,0.48
        2,8,0,0,1,1,1,1,1,1,1,1,0,0,0,0,0.125,0
