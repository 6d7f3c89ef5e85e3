name: Saturday night
text: Four orcs, one pub, and a spilled pint.
rules: brewhouse
map: pub
sides:
  - {name: Grog, units: [orc]}
  - {name: Snik, units: [orc]}
  - {name: Urk, units: [orc]}
  - {name: Mog, units: [orc]}
