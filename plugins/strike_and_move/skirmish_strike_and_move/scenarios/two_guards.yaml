name: Two guards
text: The post's example, a fighter of WS 45 against guards of WS 35 and WS 25.
rules: strike_and_move
map: gatehouse
sides:
  - name: Fighter
    start: street
    units: [{type: veteran, gear: [hand_weapon, mail]}]
  - name: Guards
    start: gate
    units:
      - {type: guard, name: Sergeant, WS: 35, gear: [hand_weapon, leather_jack, helmet]}
      - {type: guard, name: Recruit, WS: 25, gear: [spear, leather_jack]}
