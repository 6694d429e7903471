models:
  - name: mined_patterns
    description: >
      One row per distinct pattern, grouped into rules. A rule is the same words at any gap, along
      with the forms that lose their first word at the edge of the window.
    columns:
      - {name: is_shown, description: "True for one pattern of each rule, which stands for it."}

unit_tests:
  - name: a_rule_gathers_its_distant_and_cut_off_forms_and_shows_the_nearest
    model: mined_patterns
    given:
      - input: ref('polarity_rules', 'distinct_patterns')
        format: csv
        rows: |
          candidate_key,rule_id,prior_polarity,n1,n2,n3,mask,pattern,is_negator,flips,is_filler
          1,a,positive,used,to,be,56,used to be *,false,9,false
          2,b,positive,supposed,to,be,56,supposed to be *,false,5,false
          3,c,positive,to,be,,48,to be _ *,false,5,false
          4,d,negative,to,be,,48,to be _ *,false,5,false
          5,e,positive,,,not,8,not *,true,5,false
          6,e,positive,,not,,16,not _ *,true,9,false
          7,f,positive,to,be,a,56,to be a *,false,5,true
    expect:
      format: csv
      rows: |
        rule_id,prior_polarity,pattern,is_shown
        a,positive,used to be *,true
        a,positive,to be _ *,false
        a,positive,to be a *,false
        b,positive,supposed to be *,true
        d,negative,to be _ *,true
        e,positive,not *,true
        e,positive,not _ *,false
