name: Three against two
text: A melee that splits into 2 v 1 and 1 v 1.
rules: strike_and_move
map: crossroads
sides:
  - name: Watch
    start: west
    units:
      - {type: veteran, name: Captain}
      - {type: guard, name: Watchman, gear: [spear, mail, helmet]}
  - name: Raiders
    start: east
    units:
      - {type: orc, name: Brute, gear: [great_weapon, leather_jack]}
      - {type: orc, name: Orc, gear: [hand_weapon]}
      - {type: goblin, name: Goblin}
