success_faces:
  default: [1, 2, 3]
  rule: G2
  mark: house
  text: The faces on which a pool die succeeds. One number alone means that face and those below it.
