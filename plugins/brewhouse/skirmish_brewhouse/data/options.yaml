orc_wounds:
  default: D3+3
  rule: B2
  mark: reading
  text: An orc's starting wounds. The other reading is D3+4.
item_breaks:
  default: no
  rule: B12
  mark: reading
  text: Whether an item breaks when it is used to bash.
exact_leap:
  default: yes
  rule: B16
  mark: source
  text: Whether a leap must roll the distance exactly. If not, anything as far or further hits.
act_on_waking:
  default: yes
  rule: B18
  mark: reading
  text: Whether a brawler takes the turn in which he wakes.
thrown_rolls_bash:
  default: no
  rule: B26
  mark: reading
  text: Whether a thrown brawler suffers a Bash roll. If not, he is simply knocked down.
