name: Closing time
text: Twelve brawlers, and nobody wants to go home.
rules: brewhouse
map: pub
sides:
  - {name: Grog, units: [orc]}
  - {name: Nab, units: [goblin]}
  - {name: Durin, units: [dwarf]}
  - {name: Snik, units: [orc], start: balcony}
  - {name: Skritt, units: [skaven]}
  - {name: Chompa, units: [squig]}
  - {name: Urk, units: [orc]}
  - {name: Pip, units: [snotling], start: balcony}
  - {name: Helga, units: [dwarf]}
  - {name: Ratchet, units: [skaven]}
  - {name: Wort, units: [goblin]}
  - {name: Mog, units: [orc]}
