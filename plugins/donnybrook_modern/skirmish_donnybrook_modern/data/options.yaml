end_of_turn_card:
  default: yes
  rule: D1
  mark: base
  text: Whether the deck holds an End of Turn card. Without it, every card is drawn each turn.
task_target:
  default: 6
  rule: D4
  mark: base
  text: What the ability die needs to hit, to cast, or for any other task.
foot_move:
  default: 6
  rule: D5
  mark: house
  text: The inches that a model on foot moves.
slow_ground:
  default: [rough, woods]
  rule: D5
  mark: house
  text: The ground in which foot move at half speed.
impassable:
  default: [water]
  rule: D5
  mark: house
  text: The ground that nobody enters.
obstacle_cost:
  default: 3
  rule: D5
  mark: house
  text: The inches that it costs to cross a hedge or a low wall.
coherency:
  default: 2
  rule: D5
  mark: house
  text: The widest gap, in inches, in the chain of a unit's models.
light_cover_save:
  default: 5
  rule: D6
  mark: house
  text: The save that light cover gives.
heavy_cover_save:
  default: 4
  rule: D6
  mark: house
  text: The save that heavy cover gives.
unarmoured_save:
  default: 7
  rule: D26
  mark: house
  text: The armour save of a model with none. At 7, an orc's +1 makes it a 6.
morale_target:
  default: 4
  rule: D9
  mark: house
  text: What the ability die needs in a morale test.
rout_roll:
  default: 1
  rule: D9
  mark: house
  text: A failed morale test that rolls this or less removes the unit.
heavy_losses:
  default: 25
  rule: D9
  mark: house
  text: The percentage of its models that a unit must lose on one card to test morale.
breaking_point:
  default: 50
  rule: D9
  mark: house
  text: With less than this percentage of its models left, a force tests morale on each card.
quiet_turns:
  default: 10
  rule: D9
  mark: house
  text: The turns without a casualty after which the larger share left wins.
spread:
  default: 2
  rule: D17
  mark: source
  text: How far from the first model, in inches, a shot's other hits can fall.
sunlight:
  default: no
  rule: D26
  mark: house
  text: Whether the game is played in sunlight.
regeneration_target:
  default: 5
  rule: D25
  mark: house
  text: What a D6 needs for a troll to heal a blow, under another game's harm.
usual_spells:
  default: [fireball, sleep, curse, summon_swarm]
  rule: D29
  mark: house
  text: A caster who is given no spells takes as many of these as he may, in order.
