models:
  - name: learned_rules
    description: One row per rule, in the form of rule_entries.
