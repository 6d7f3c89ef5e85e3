name: Four-way melee
text: Four styles, each for himself. Mind your back.
rules: gladiator_zones
sides:
  - {name: Verus, units: [{type: murmillo, savvy: 5, at: north wall}]}
  - {name: Priscus, units: [{type: thraex, savvy: 5, at: east wall}]}
  - {name: Hermes, units: [{type: hoplomachus, at: south wall}]}
  - {name: Flamma, units: [{type: dimachaerus, savvy: 5, at: west wall}]}
