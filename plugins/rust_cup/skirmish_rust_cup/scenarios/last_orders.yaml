name: Last orders
text: Six warbands in the great hall.
rules: rust_cup
map: great_hall
sides:
  - {name: Reiklanders, roster: reikland}
  - {name: Skaven, roster: skaven}
  - {name: Undead, roster: undead}
  - {name: Orcs, roster: orcs}
  - {name: Witch Hunters, roster: witch_hunters}
  - {name: Altdorfers, roster: reikland}
