models:
  - name: significant_patterns
    description: One row per candidate that passed the first slope test.
    columns:
      - {name: sureness, description: The greatest |z| of it and its parts.}

unit_tests:
  - name: a_pattern_gives_way_to_a_negator_within_it_and_to_a_fuller_name
    model: significant_patterns
    given:
      - input: ref('polarity_rules', 'candidate_slopes')
        format: csv
        rows: |
          pattern_key,pattern,words,mask,c1,c2,c3,c4,c5,c6,uses,multiplier,standard_error,z,is_degree_word,may_intensify,baseline
          1,not *,not,8,0,0,1,0,0,0,900,0,0.05,-20,false,true,1
          2,is not *,is not,24,0,2,1,0,0,0,200,-0.9,0.1,-19,false,true,1
          3,used _ _ *,used,32,3,0,0,0,0,0,100,0,0.1,-10,false,true,1
          4,used to be *,used to be,56,3,4,5,0,0,0,80,-0.1,0.11,-10,false,true,1
          5,be *,be,8,0,0,5,0,0,0,700,0.4,0.05,-12,false,true,1
          6,the *,the,8,0,0,6,0,0,0,5000,0.8,0.02,-10,false,true,1
          7,hardly *,hardly,8,0,0,7,0,0,0,10,0.2,0.4,-2,false,true,1
          8,très *,très,8,0,0,8,0,0,0,500,1.2,0.15,2.7,true,true,0.8
    expect:
      format: csv
      rows: |
        pattern,sureness
        not *,20
        used to be *,12
        be *,12
        très *,2.7
