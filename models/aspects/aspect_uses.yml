models:
  - name: aspect_uses
    description: >
      One row per use in the sample of a phrase of up to four terms that has the shape of an aspect.
      A phrase stays within a clause, and 0 stands for no term.
