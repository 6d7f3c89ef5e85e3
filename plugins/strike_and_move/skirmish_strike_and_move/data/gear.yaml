hand_weapon: {kind: weapon, rule: S15, mark: base, aliases: [sword, axe, club, mace], text: Damage SB.}
spear: {kind: weapon, rule: S15, mark: base, text: Damage SB.}
dagger: {kind: weapon, damage: -3, rule: S15, mark: base, text: Damage SB-3.}
great_weapon:
  {kind: weapon, dice: 2D10kh1, heavy: yes, rule: S15, mark: base, text: "Damage SB, with the better of two D10."}
fists: {kind: weapon, damage: -4, unarmed: yes, rule: S15, mark: base, text: Damage SB-4 against doubled armour.}

leather: {kind: armour, points: 1, rule: S15, mark: base, text: 1 point all over.}
mail: {kind: armour, points: 3, rule: S15, mark: base, text: "3 points all over, with the leather under it."}
plate: {kind: armour, points: 5, rule: S15, mark: base, text: "5 points all over, with the mail under it."}
helmet: {kind: armour, points: 5, covers: [head], rule: S20, mark: house, text: 5 points on the head.}
mail_shirt: {kind: armour, points: 3, covers: [body], rule: S20, mark: house, text: 3 points on the body.}
leather_jack:
  kind: armour
  points: 1
  covers: [body, right_arm, left_arm]
  rule: S20
  mark: house
  text: 1 point on the body and arms.
