models:
  - name: clue_features
    description: >
      One row per clue, with a column for each feature of the second paper's sections VI.C (step 1)
      and VI.D (step 2). No feature looks further than four words, or past the end of a sentence.
    columns:
      - {name: sentence_key, description: Joins `context_sentences`.}
      - {name: position, description: "The token's number in its text, from 1."}
      - {name: span_start, description: "Where it starts in the text as typed, from 0."}
      - {name: span_end, description: "Where it ends, exclusive."}
      - {name: term, description: "{{ doc('polarity_word') }}"}
      - {name: word, description: "Word (both steps): the normalized token."}
      - {name: semantic_id, description: "Semantic ID (both steps): the lexicon's sense id, or else the stem."}
      - {name: part_of_speech, description: "POS of SC (step 1)."}
      - {name: previous_part_of_speech, description: "POS of previous word (step 1), or none."}
      - {name: next_part_of_speech, description: "POS of next word (step 1), or none."}
      - {name: prior_polarity, description: "Prior polarity of SC (both steps)."}
      - {name: previous_prior_polarity, description: "Prior polarity of previous word (step 2), or neutral."}
      - {name: next_prior_polarity, description: "Prior polarity of next word (step 2), or neutral."}
      - {name: named_entity, description: "NER_SC (step 1): it is part of a name."}
      - {name: clue_before, description: "SC_before (step 1): the previous word is a clue."}
      - {name: clue_after, description: "SC_after (step 1): the next word is a clue."}
      - {name: self_intensifier, description: "Self_intensifier (both steps): it is an intensifier."}
      - name: intensifier_before_after
        description: "Intensifier_before_after (both steps): the previous or next word is one."
      - {name: connector, description: "Connector (both steps): one stands between it and another clue."}
      - {name: shift_connector, description: "Shift_conn (both steps): likewise for a contrast word."}
      - {name: objective_shifter, description: "Obj_shifter (step 1): one is among the two words before."}
      - {name: self_objective_shifter, description: "Self_obj_shifter (step 1): it is an objective shifter."}
      - name: negation
        description: >
          Negation (step 2): a negator is among the four words before, or a mined one that follows
          its word is among the four after.
      - name: general_shifter
        description: >
          General polarity shifter (step 2): a listed one is among the four words before, or a mined
          rule of that kind matches.
      - {name: negative_shifter, description: "Negative polarity shifter (step 2): likewise."}
      - {name: positive_shifter, description: "Positive polarity shifter (step 2): likewise."}
      - {name: nearest_shifter, description: "Not in the paper: the nearest listed negator or shifter before."}
      - {name: next_negator, description: "Not in the paper: the nearest mined negator that follows it."}
      - {name: rule_id, description: "Not in the paper: the least id of the mined rules that match."}
      - {name: lexicon_value, description: "Not in the paper: the lexicon's value, from -1 to 1."}
      - name: listed_polarity
        description: >
          Not in the paper: its contextual polarity by the definitions of section VI.A, untrained. A
          name is neutral, a positive or negative shifter sets the polarity, and negation or a
          general shifter reverses it.

unit_tests:
  - name: a_clue_is_described_with_its_neighbours
    model: clue_features
    given:
      - &no_rules {input: "source('polarity_rules', 'classifier_rules')", rows: []}
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,sentence_number,position,word,stem,sense,part_of_speech,prior_polarity,is_intensifier,is_objective_shifter,is_entity
          1,clue,1,1,terribly,terribl,,adverb,negative,true,false,false
          1,clue,1,2,kind,kind,a-01,adjective,positive,false,false,false
          1,clue,1,3,staff,staff,,noun,neutral,false,false,false
          1,clue,2,4,union,union,,noun,positive,false,true,true
          1,clue,2,5,for,for,,preposition,neutral,false,false,true
          1,clue,2,6,peace,peac,,noun,positive,false,false,true
          1,clue,3,7,very,veri,,adverb,neutral,true,false,false
          2,sentence,1,1,good,good,,adjective,positive,false,false,false
    expect:
      format: csv
      rows: |
        word,semantic_id,part_of_speech,previous_part_of_speech,next_part_of_speech,prior_polarity,previous_prior_polarity,next_prior_polarity,clue_before,clue_after,self_intensifier,intensifier_before_after,named_entity,objective_shifter,self_objective_shifter
        terribly,terribl,adverb,none,adjective,negative,neutral,positive,false,true,true,false,false,false,false
        kind,a-01,adjective,adverb,noun,positive,negative,neutral,true,false,false,true,false,false,false
        union,union,noun,none,preposition,positive,neutral,neutral,false,false,false,false,true,false,true
        peace,peac,noun,preposition,none,positive,neutral,neutral,false,false,false,false,true,true,false

  - name: a_connector_needs_a_clue_on_each_side
    model: clue_features
    given:
      - *no_rules
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,sentence_number,position,word,prior_polarity,is_connector,is_contrast,has_connector
          1,clue,1,1,cheap,positive,false,false,false
          1,clue,1,2,and,neutral,true,false,false
          1,clue,1,3,clean,positive,false,false,false
          2,clue,1,1,nice,positive,false,false,false
          2,clue,1,2,but,neutral,false,true,false
          2,clue,1,3,noisy,negative,false,false,false
          2,clue,1,4,and,neutral,true,false,false
          3,clue,1,1,نظيف,positive,false,false,false
          3,clue,1,2,وجميل,positive,false,false,true
    expect:
      format: csv
      rows: |
        word,connector,shift_connector
        cheap,true,false
        clean,true,false
        nice,false,true
        noisy,false,true
        نظيف,true,false
        وجميل,true,false

  - name: a_shifters_scope_is_four_words_and_mined_rules_join_them
    model: clue_features
    given:
      - input: source('polarity_rules', 'classifier_rules')
        format: csv
        rows: |
          rule_id,prior_polarity,kind,distance,term,slot_count
          r1,positive,negative,-1,was,2
          r1,positive,negative,1,once,2
      - input: ref('polarity_rules', 'sentence_words')
        format: csv
        rows: |
          sentence_key,level,sentence_number,position,term,prior_polarity,is_entity,is_negator,is_general_shifter,is_negative_shifter,is_positive_shifter,is_trailing_negator
          1,clue,1,1,not,neutral,false,true,false,false,false,false
          1,clue,1,5,near,positive,false,false,false,false,false,false
          1,clue,1,6,far,positive,false,false,false,false,false,false
          2,clue,1,1,stop,neutral,false,false,true,false,false,false
          2,clue,1,2,war,negative,false,false,false,false,false,false
          3,clue,1,1,lacks,neutral,false,false,false,true,false,false
          3,clue,1,2,charm,positive,false,false,false,false,false,false
          4,clue,1,1,cures,neutral,false,false,false,false,true,false
          4,clue,1,2,pain,negative,false,false,false,false,false,false
          5,clue,1,1,was,neutral,false,false,false,false,false,false
          5,clue,1,2,great,positive,false,false,false,false,false,false
          5,clue,1,3,once,neutral,false,false,false,false,false,false
          6,clue,1,1,was,neutral,false,false,false,false,false,false
          6,clue,1,2,fine,positive,false,false,false,false,false,false
          7,clue,1,1,iyi,positive,false,false,false,false,false,false
          7,clue,1,2,değil,neutral,false,false,false,false,false,true
          7,clue,1,3,ucuz,positive,false,false,false,false,false,false
    expect:
      format: csv
      rows: |
        term,negation,general_shifter,negative_shifter,positive_shifter,nearest_shifter,rule_id,listed_polarity
        near,true,false,false,false,not,,negative
        far,false,false,false,false,,,positive
        war,false,true,false,false,stop,,positive
        charm,false,false,true,false,lacks,,negative
        pain,false,false,false,true,cures,,positive
        great,false,false,true,false,,r1,negative
        fine,false,false,false,false,,,positive
        iyi,true,false,false,false,,,negative
        ucuz,false,false,false,false,,,positive
