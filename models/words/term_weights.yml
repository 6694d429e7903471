models:
  - name: term_weights
    description: >
      One row per term of a rated review or of the lexicon, with its log-odds between positive and
      negative reviews, before any rule is known.
    columns:
      - {name: lexicon_weight, description: "The lexicon's mean value as log-odds, or 0."}
      - name: positive_count
        description: >
          With negative_count, the term's reviews as if the classes were the same size, split as
          their votes are. Both are 0 when a class is missing.
      - {name: overall_weight, description: "Their log-odds, shrunk toward lexicon_weight."}
      - {name: is_learnable, description: "In two reviews or more, and not a function word."}
      - {name: is_telling, description: Whether it would be scored even if no lexicon listed it.}
      - {name: is_strong, description: Whether it is a clue of the paper when there is no lexicon.}

unit_tests:
  - name: counts_move_a_listed_word_away_from_the_lexicon
    model: term_weights
    overrides: &settings
      vars:
        polarity_lexicon_log_odds: 2.5
        polarity_lexicon_reviews: 3
        polarity_word_min_z: 1.5
        polarity_word_min_log_odds: 0.25
        polarity_clue_min_z: 2.5
        polarity_clue_min_log_odds: 0.5
    given:
      - input: ref('polarity_rules', 'term_counts')
        format: csv
        rows: |
          term,positive_reviews,negative_reviews,positive_votes,negative_votes
          easy,0,3,0,3
      - input: source('polarity_rules', 'lexicon')
        format: csv
        rows: |
          term,value
          good,0.4
          easy,0.4
          fine,0.5
          fine,-0.5
      - &function_words
        input: source('polarity_rules', 'influencers')
        rows: [{phrase: the, role: function}]
      - &even_classes
        input: ref('polarity_rules', 'class_scales')
        format: csv
        rows: |
          positive_review_scale,negative_review_scale,positive_vote_scale,negative_vote_scale
          1,1,1,1
    expect:
      rows:
        - {term: good, overall_weight: 1}
        # ln(3p / (3 + 3(1 - p))), where p = 0.7311 has the log-odds 1.
        - {term: easy, overall_weight: -0.5514}

  - name: an_unlisted_word_needs_more_evidence_to_be_a_clue_than_to_be_scored
    model: term_weights
    overrides: *settings
    given:
      - input: ref('polarity_rules', 'term_counts')
        format: csv
        rows: |
          term,positive_reviews,negative_reviews,positive_votes,negative_votes
          comfy,12,0,12,0
          noisy,0,6,0,6
          sofa,3,0,3,0
          the,12,0,12,0
      - &no_lexicon {input: "source('polarity_rules', 'lexicon')", rows: []}
      - *function_words
      - *even_classes
    # The weights are ln 9, -ln 5 and ln 3, with z of 2.55, 1.80 and 1.17.
    expect:
      format: csv
      rows: |
        term,overall_weight,is_telling,is_strong
        comfy,2.1972,true,true
        noisy,-1.6094,true,false
        sofa,1.0986,false,false
        the,2.1972,false,false

  - name: scaled_reviews_give_the_amount_of_evidence_and_votes_split_it
    model: term_weights
    overrides: *settings
    given:
      - input: ref('polarity_rules', 'term_counts')
        format: csv
        rows: |
          term,positive_reviews,negative_reviews,positive_votes,negative_votes
          room,3,1,3,1
          stain,3,1,1,1
      - *no_lexicon
      - *function_words
      - input: ref('polarity_rules', 'class_scales')
        format: csv
        rows: |
          positive_review_scale,negative_review_scale,positive_vote_scale,negative_vote_scale
          0.5,1.5,0.5,1.5
    expect:
      rows:
        - {term: room, positive_count: 1.5, negative_count: 1.5}
        - {term: stain, positive_count: 0.75, negative_count: 2.25}
