basic_force:
  rule: D3
  mark: base
  text: Four units and a hero, with rifles.
  units:
    - {type: hero, gear: [pistol]}
    - {type: elite, count: 4}
    - {type: drilled, count: 8}
    - {type: drilled, count: 8}
    - {type: recruit, count: 12}
