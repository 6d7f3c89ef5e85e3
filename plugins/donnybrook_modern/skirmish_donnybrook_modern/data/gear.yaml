# `strength` (D22) and `heavy` (D27) are ours, but for Fireball's Strength.
rifle:
  {kind: firearm, rule: D10, mark: source, range: 24, armour: -1, text: '24", -1 to armour saves.'}
smg:
  kind: firearm
  rule: D11
  mark: source
  aliases: [submachine_gun]
  range: 12
  hits: D3
  text: 12", D3 hits.
pistol:
  {kind: firearm, rule: D12, mark: source, range: 6, close_combat: yes, text: '6", usable in close combat.'}
light_machinegun:
  kind: firearm
  rule: D13
  mark: source
  aliases: [lmg, machinegun]
  range: 36
  hits: D3
  armour: -1
  move_or_fire: yes
  strength: 4
  text: 36", D3 hits, -1 to armour saves. Move or fire, unless on a vehicle.
autocannon:
  kind: firearm
  rule: D14
  mark: source
  range: 48
  hits: D6
  no_save: yes
  strength: 7
  heavy: yes
  text: 48", D6 hits, no armour save.
panzerfaust:
  kind: firearm
  rule: D15
  mark: source
  range: 12
  hits: D3
  no_save: yes
  move_or_fire: yes
  one_shot: yes
  stops_regeneration: yes
  strength: 9
  heavy: yes
  text: 12", D3 hits, no armour save. Move or fire, and one shot.
musket:
  kind: firearm
  rule: D16
  mark: source
  range: 24
  range_among_modern: 16
  black_powder: yes
  text: 24", or 16" in a game that has modern weapons. Black powder.

light_armour: {kind: armour, rule: D6, mark: house, save: 6, text: Saves on a 6.}
medium_armour: {kind: armour, rule: D6, mark: house, save: 5, text: Saves on 5+.}
heavy_armour: {kind: armour, rule: D6, mark: house, save: 4, text: Saves on 4+.}
two_handed_weapon:
  {kind: hand_weapon, rule: D27, mark: house, aliases: [two_handed], heavy: yes, text: Heavy enough to hurt a mummy.}

curse: {kind: spell, rule: D31, mark: source, effect: curse, text: One die type lower until End of Turn.}
fireball:
  kind: spell
  rule: D32
  mark: source
  effect: hits
  hits: D6
  fire: yes
  strength: 8
  heavy: yes
  text: D6 hits of fire, at Strength 8 against vehicles.
sleep: {kind: spell, rule: D33, mark: source, effect: sleep, hits: D6, text: D6 models fall asleep.}
summon_swarm:
  kind: spell
  rule: D34
  mark: source
  aliases: [swarm]
  effect: swarm
  text: The target is helpless until it passes a morale test.
turn_undead:
  kind: spell
  rule: D35
  mark: house
  aliases: [turn]
  effect: turn_undead
  text: An undead unit makes a full move away. Every cleric has it.
