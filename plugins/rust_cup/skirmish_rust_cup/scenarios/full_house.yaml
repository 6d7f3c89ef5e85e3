name: Full house
text: Four warbands, and one bar between them.
rules: rust_cup
map: tap_room
sides:
  - {name: Reiklanders, roster: reikland}
  - {name: Skaven, roster: skaven}
  - {name: Undead, roster: undead}
  - {name: Orcs, roster: orcs}
