name: The vicar's pippins
rules: scrumping
sides:
  - {name: Mill Lane, units: [{name: Dot}, {name: Alf, type: chorister}]}
  - {name: Church End, units: [{name: Peg}, {name: Sid, type: chorister}]}
