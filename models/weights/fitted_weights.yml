models:
  - name: fitted_weights
    description: >
      One row per feature. tests/python/scoring/test_fit.py checks the weights against a general
      optimizer.
    data_tests:
      - holds: {arguments: {condition: "abs(weight) < 1000"}}

unit_tests:
  - name: the_first_step_finds_a_direction_but_for_a_weight_that_is_fixed
    model: fitted_weights
    given:
      - input: ref('polarity_rules', 'features')
        format: csv
        rows: |
          feature_key,mean,deviation,weight,direction,gradient,scaled_gradient
          1,0,2,0,0,0,0
          2,1,0,1,0,0,0
      - input: ref('polarity_rules', 'examples')
        format: csv
        rows: |
          review_key,target,sample_weight,is_rehearsed
          1,1,1,false
      - input: ref('polarity_rules', 'design_matrix')
        format: csv
        rows: |
          example_key,feature_key,value
          2,1,1
    expect:
      format: csv
      rows: |
        feature_key,weight,gradient,direction
        1,0,0.5,1
        2,1,0,0
