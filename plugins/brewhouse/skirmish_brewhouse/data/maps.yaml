pub:
  kind: grid
  rule: B28
  text: A big taproom with a balcony and a basement.
  legend: &furnishings
    B: {name: bar, terrain: furniture}
    T: {name: table, terrain: furniture}
    ",": {area: behind the bar}
    o: {area: seats}
    s: {item: stool}
    b: {item: bottle}
    m: {name: bar, terrain: furniture, item: bottle}
    t: {name: table, terrain: furniture, item: bottle}
    S: {name: stairs, stairs: yes}
  levels:
    floor:
      art: |
        ################
        #..........B,,S#
        #.S........m,,,#
        #...o....osB,,,#
        #..........m,,,#
        #..sTt.....BmB,#
        #...TTs...s....#
        #..o...o....o..#
        #......sTt.....#
        #....o..TTso...#
        #.sTt..........#
        #..TTso....sTt.#
        #.........o.TT.#
        #...ostTs....s.#
        #..............#
        #######..#######
    balcony:
      storey: 1
      art: |
        #########
        #.....b..
        #.S......
        #.b..
    basement:
      storey: -1
      art: |
        __________######
        __________#b..S#
        __________#....#
        __________#..b.#
        __________######

snug:
  kind: grid
  rule: B28
  text: A back room for two to four.
  legend: *furnishings
  art: |
    ##########
    #....oB,,#
    #osT..m,,#
    #..t..BB,#
    #.......s#
    #.s..Tto.#
    #bo..s...#
    ####..####
