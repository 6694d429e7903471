models:
  - name: contextual_lexicon
    description: >-
      One row per sentiment word, pattern and contextual polarity: the second paper's appendix A.
      It holds the clue classifier's verdicts on the phrases that it was trained on. With no such
      classifier, it holds the sentiment words of the reviews on which a rule or a listed negator fired.
    columns:
      - {name: word, data_type: string, description: "The word, in the spelling under which it is counted."}
      - {name: prior_polarity, data_type: string, description: Its polarity out of context.}
      - {name: contextual_polarity, data_type: string, description: "positive, negative or neutral."}
      - name: phrase
        data_type: string
        description: >-
          One example from the text: as typed from the classifier, and as normalized words with no
          punctuation from the reviews.
      - {name: frequency, data_type: bigint, description: How often the word had this pattern and polarity.}
      - name: source
        data_type: string
        description: classifier, rules, or negators for a listed negator that no rating has confirmed.
      - name: pattern
        data_type: string
        description: >-
          The context, where * is the word and _ is any one word. From the classifier it is the
          nearest negator or listed shifter in the four words before, and any mined negator in the
          four after, or * alone.
