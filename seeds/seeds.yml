seeds:
  - name: masks
    description: The first paper's masks, 1 to 62. Bit 32 is the leftmost slot, and bit 1 the rightmost.
    config:
      column_types: {mask: int}
  - name: overrides
    description: Words and rules that a person has vetoed or forced, with the reason.
    config:
      column_types: {action: string, entry: string, polarity: string, reason: string}
    data_tests:
      - holds:
          name: overrides_have_an_action_a_reason_and_a_polarity_for_each_forced_word
          arguments:
            condition: >
              lower(trim(action)) in ('veto', 'force')
              and trim(reason) != '' and trim(entry) != ''
              and coalesce(
                lower(trim(polarity)) in ('positive', 'negative'),
                lower(trim(action)) = 'veto' or entry like '%*%'
              )
      - holds:
          name: overrides_name_one_word_or_a_pattern_with_three_slots_a_side_at_most
          arguments:
            condition: >
              regexp_extract(trim(entry), '^([^ *]+|([^ *]+ ){0,3}[*]( [^ *]+){0,3})$', 0) != ''
              and translate(entry, '*_ ', '') != ''
    columns:
      - {name: action, description: veto or force.}
      - {name: entry, description: "A word, or a pattern such as `far from *`, as the tables spell it."}
      - name: polarity
        description: >
          A forced word's polarity. For a rule, the prior polarity of the words that it flips, or
          empty for both.
      - {name: reason, description: "Why, for whoever reads the diff."}
