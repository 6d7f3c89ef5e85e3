name: Grudge match
text: Two orcs settle it in the back room. A short game to learn on.
rules: brewhouse
map: snug
sides:
  - {name: Grog, units: [orc]}
  - {name: Snik, units: [orc]}
