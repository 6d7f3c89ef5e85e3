equal_succeeds:
  default: yes
  rule: S3
  mark: reading
  text: Whether a roll equal to the characteristic succeeds. If not, it must be under.
side_steps:
  default: yes
  rule: S9
  mark: reading
  text: Whether parry and move, and dodge and move, are in play.
anyone_dodges:
  default: yes
  rule: S11
  mark: reading
  text: Whether anyone may dodge. If not, it takes the trait dodge_blow.
outnumbering:
  default: no
  rule: S18
  mark: base
  text: Whether foes get +10 WS at two to one, and +20 at three or more.
pinning:
  default: yes
  rule: S13
  mark: house
  text: Whether a model that touches two standing foes or more needs his whole turn to move.
