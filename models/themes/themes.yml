models:
  - name: statements
    description: >
      One row per statement that has a kind. A statement is a part of a review that says one thing.
    columns:
      - {name: review_id, data_type: string, description: "{{ doc('polarity_review_id') }}"}
      - {name: position, data_type: int, description: "Its first token, counting from 1."}
      - {name: length, data_type: int, description: How many tokens it has.}
      - {name: kind, data_type: string, description: "complaint, request, question or praise."}
      - {name: score, data_type: double, description: "The opinion in it: above 0 for praise, and below for a complaint."}
      - {name: theme_id, data_type: string, description: "Its row of `themes`, or null if it fits no theme."}
      - {name: similarity, data_type: double, description: "How typical of its theme it is, from 0 to about 1."}
      - {name: review_key, data_type: bigint, description: "{{ doc('polarity_review_key') }}"}
  - name: themes
    description: >
      One row per theme: a problem, request, question or compliment that many statements share.
    columns:
      - {name: theme_id, data_type: string, description: Stays the same from build to build.}
      - {name: theme, data_type: string, description: "Its name, in customers' words unless it was renamed."}
      - name: kind
        data_type: string
        description: >
          complaint, request, question or praise. Complaints, requests and questions about one matter
          share a theme, which has the kind that is typical of them.
      - {name: aspect, data_type: string, description: "The aspect that its statements name most, or null."}
