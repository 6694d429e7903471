models:
  - name: fitted_weights
    description: >
      One row per feature. tests/python/scoring/test_fit.py checks the weights against a general
      optimizer.
    data_tests:
      - holds: {arguments: {condition: "abs(weight) < 1000"}}
