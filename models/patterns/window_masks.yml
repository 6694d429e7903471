models:
  - name: window_masks
    description: One row per mask of the seed, and one for 63, which keeps the whole window.
    columns:
      - {name: length, description: How many slots it keeps.}
      - {name: flag, description: "2 ^ (mask - 1), so that one number can hold a set of masks."}
      - {name: wider_flags, description: "The flags of all masks that contain it, itself included."}

unit_tests:
  - name: each_mask_flags_those_that_contain_it_up_to_the_whole_window
    model: window_masks
    given:
      - input: ref('polarity_rules', 'masks')
        rows: [{mask: 1}, {mask: 2}, {mask: 3}]
    # The flag of 63 is 2 ^ 62. The others add 1 + 4, 2 + 4 and 4 to it.
    expect:
      format: csv
      rows: |
        mask,length,flag,wider_flags
        1,1,1,4611686018427387909
        2,1,2,4611686018427387910
        3,2,4,4611686018427387908
        63,6,4611686018427387904,4611686018427387904
