gatehouse:
  kind: grid
  rule: S20
  text: A small yard inside a gate, with room to circle.
  legend:
    w: {area: street}
    e: {area: gate}
  art: |
    ############
    #..........#
    #...#......#
    ww........e#
    ww........ee
    ww........e#
    #......#...#
    #..........#
    ############

crossroads:
  kind: grid
  rule: S20
  text: Two lanes between houses, where a wall can take away the side-step.
  legend:
    w: {area: west}
    e: {area: east}
  art: |
    #####....#####
    #####....#####
    ###........###
    w............e
    w.....#......e
    w............e
    ###........###
    #####....#####
    #####....#####
