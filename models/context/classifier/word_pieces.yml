models:
  - name: word_pieces
    description: >
      One row per word and run of 3 to 5 of its letters. < and > mark its ends.

unit_tests:
  - name: a_word_has_each_run_of_letters_once
    model: word_pieces
    given:
      - input: source('polarity_rules', 'context_tokens')
        format: csv
        rows: |
          word
          bad
          bad
          a
    expect:
      format: csv
      rows: |
        word,piece
        bad,<ba
        bad,bad
        bad,ad>
        bad,<bad
        bad,bad>
        bad,<bad>
        a,<a>
