models:
  - name: statement_scores
    description: One row per statement. A review's statements cover its tokens, and none of its emoji.
    columns:
      - {name: review_key, description: "{{ doc('polarity_review_key') }}"}
      - {name: position, description: "Its first token, counting from 1."}
      - {name: length, description: "How many tokens it has, which is at most 40."}
      - {name: score, description: "Above 0 for praise and below for a complaint, however long its review is."}
      - {name: is_question, description: Whether it ends in a question mark.}
      - {name: is_opinion, description: "Whether an opinion word agrees with its score, and not only topics."}

unit_tests:
  - name: a_passage_is_cut_only_where_its_opinion_turns
    model: statement_scores
    given:
      # Four parts that are good, plain, bad and bad. Then more of that sentence, and a
      # plain question that runs into the next block.
      - input: ref('polarity_rules', 'stg_tokens')
        rows:
          - review_key: 1
            part_ends: "[2, 6, 9, 21, 60, 66]"
            passage_starts: "[1, 1, 1, 1, 22, 61]"
            passage_links: "[0, 0, 0, 0, 1, 0]"
            question_ends: "[66]"
      - input: ref('polarity_rules', 'clues')
        format: csv
        rows: |
          review_key,position,term_code,shifted_weight,phrase_weight,is_opinion
          1,1,1,2,1,true
          1,8,1,-2,0,true
          1,21,2,-2,0,true
          1,30,2,0.2,0,false
          1,65,2,1,0,false
      - input: ref('polarity_rules', 'coded_lexicon')
        format: sql
        rows: select 1 as term_code, 0.5 as value
    expect:
      format: csv
      rows: |
        position,length,score,is_question,is_opinion
        1,6,1.0,false,true
        7,15,-1.2,false,true
        22,39,-0.2571,false,false
        61,6,0.25,true,false
