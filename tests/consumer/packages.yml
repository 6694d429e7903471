packages:
  - local: "{{ env_var('POLARITY_CLONE', '../..') }}"
