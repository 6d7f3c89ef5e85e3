guard:
  {rule: S20, mark: house, text: An ordinary man-at-arms.,
   WS: 31, S: 31, T: 31, Ag: 31, A: 1, W: 11, M: 4, gear: [hand_weapon]}
veteran:
  {rule: S20, mark: house, text: A seasoned fighter in mail.,
   WS: 45, S: 38, T: 38, Ag: 40, A: 2, W: 13, M: 4, gear: [hand_weapon, mail], traits: [dodge_blow]}
goblin:
  {rule: S20, mark: base, text: Dangerous only in numbers.,
   WS: 25, S: 30, T: 30, Ag: 25, A: 1, W: 8, M: 4, gear: [hand_weapon]}
orc:
  {rule: S20, mark: base, text: Slow to dodge and hard to hurt.,
   WS: 35, S: 35, T: 45, Ag: 25, A: 1, W: 12, M: 4, gear: [hand_weapon]}
