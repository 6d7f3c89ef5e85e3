name: A strange inn
text: Witch Hunters find the Undead, in a room that is laid out afresh each time.
rules: rust_cup
map: bare_4x4
options: {furnishing: automatic}
sides:
  - {name: Witch Hunters, roster: witch_hunters}
  - {name: Undead, roster: undead}
