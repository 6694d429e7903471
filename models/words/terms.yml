models:
  - name: terms
    description: One row per term of the reviews, the lexicon or the overrides.
    columns:
      - {name: term_code, description: Null for a term that no review has.}
      - {name: is_listed, description: Whether a word list has it as a whole phrase.}
      - name: is_stop_word
        description: In a language with no lists, whether it is too common to be a topic. It may be an opinion.
      - name: word_class
        description: >
          forced, lexicon, modifier, topic or untagged. Or one with no weight of its own: function,
          identity or barred, which is a number or a vetoed word.
      - {name: listed_value, description: "The lexicon's value after overrides, or 0."}

unit_tests:
  - name: lists_and_overrides_come_before_the_lexicon
    model: terms
    given:
      - input: source('polarity_rules', 'lexicon')
        format: csv
        rows: |
          term,value
          good,0.5
          gay,0.4
          l33t,0.4
          nope,-0.3
          fine,0.2
      - input: source('polarity_rules', 'influencers')
        rows: [{phrase: gay, role: identity}, {phrase: nope, role: negator}]
      - input: ref('polarity_rules', 'stg_overrides')
        format: csv
        rows: |
          action,entry,polarity,kind
          veto,fine,,word
          force,heavy,negative,word
      - input: source('polarity_rules', 'vocabulary')
        rows: [{word: lid, term: lid, term_code: 1, part_of_speech: noun}]
      - {input: "source('polarity_rules', 'settings')", rows: []}
      - {input: "source('polarity_rules', 'aspect_lists')", rows: []}
    expect:
      format: csv
      rows: |
        term,word_class,listed_value
        good,lexicon,0.5
        gay,identity,0
        l33t,barred,0
        nope,function,0
        fine,barred,0
        heavy,forced,-0.5
        lid,topic,0
