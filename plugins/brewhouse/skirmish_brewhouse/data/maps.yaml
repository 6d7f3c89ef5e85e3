pub:
  kind: grid
  rule: B28
  text: A big taproom with a balcony and a basement.
  legend: &furnishings
    B: {name: bar, terrain: furniture}
    T: {name: table, terrain: furniture}
    ",": {area: behind the bar}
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
        #.........sB,,,#
        #..........m,,,#
        #..sTt.....BmB,#
        #...TTs...s....#
        #..............#
        #......sTt.....#
        #.......TTs....#
        #.sTt..........#
        #..TTs.....sTt.#
        #...........TT.#
        #....stTs....s.#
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
    #.....B,,#
    #.sT..m,,#
    #..t..BB,#
    #.......s#
    #.s..Tt..#
    #b...s...#
    ####..####
