orc:
  rule: B2
  mark: source
  text: The pub's usual customer.
  wounds: {option: orc_wounds}
goblin:
  rule: B29
  text: Quick on his feet.
  wounds: D3+2
  move: 4
  skill_table: goblin
snotling:
  rule: B29
  text: Hard to hit, and weak.
  wounds: D3+1
  punch: -1
  traits: [hard_to_hit]
  skill_table: snotling
dwarf:
  rule: B29
  text: Slow, but he starts behind the bar and arrives fresh.
  wounds: D3+3
  move: 2
  starts: behind the bar
  skill_table: dwarf
skaven:
  rule: B29
  text: Never falls when he clambers. He starts in the basement.
  wounds: D3+2
  traits: [sure_footed]
  starts: basement
  skill_table: skaven
squig:
  rule: B29
  text: Holds nothing, and leaps from the floor.
  wounds: D3+3
  traits: [springy]
  skill_table: squig
