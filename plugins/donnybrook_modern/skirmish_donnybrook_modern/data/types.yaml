recruit: {rule: D3, mark: base, text: Raw troops. A unit has 12., die: 6, gear: [rifle]}
drilled: {rule: D3, mark: base, text: Trained troops. A unit has 8., die: 8, gear: [rifle]}
elite: {rule: D3, mark: base, text: Picked men. A unit has 4., die: 10, gear: [rifle]}
hero: {rule: D3, mark: base, text: The character who leads a force., die: 12, character: yes, gear: [rifle]}

# Crews and mounted weapons are ours (D22).
truck:
  rule: D18
  mark: source
  text: Wheeled, and fast on a road.
  traits: [vehicle]
  die: 8
  armour: 9
  move: 6
  road_move: 18
halftrack:
  rule: D18
  mark: source
  text: An armoured transport with a machinegun.
  traits: [vehicle]
  die: 8
  armour: 11
  move: 12
  gear: [light_machinegun]
tank:
  rule: D18
  mark: source
  text: Slow, but it goes through woods and rough ground.
  traits: [vehicle, tracked]
  die: 8
  armour: 13
  move: 6
  gear: [autocannon, light_machinegun]

ogre: {rule: D23, mark: source, text: A brute., die: 12, traits: [brute]}
troll: {rule: D25, mark: source, text: A brute that regenerates., die: 12, traits: [brute, regenerates]}
orc:
  rule: D26
  mark: source
  text: Hard to kill, and worse by day.
  die: 8
  traits: [hates_sunlight, thick_hide]
mummy:
  rule: D27
  mark: source
  text: Slow, frightening, and proof against small arms.
  die: 10
  move: 4
  traits: [fearsome, relentless, undead]
giant_scorpion:
  rule: D28
  mark: source
  text: Fast and poisonous.
  die: 10
  move: 8
  attacks: 2
  traits: [scuttling, poisonous]

cleric:
  rule: D29
  mark: source
  text: A character who turns undead, and knows spells by his die.
  die: 8
  character: yes
  traits: [cleric]
magician:
  rule: D29
  mark: source
  text: A character who knows spells by his die.
  die: 10
  character: yes
  traits: [magician]
