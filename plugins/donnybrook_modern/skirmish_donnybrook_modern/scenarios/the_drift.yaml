name: The drift
text: A few rifles hold a river crossing against many muskets.
rules: donnybrook_modern
map: drift
sides:
  - name: Column
    start: south
    units:
      - {type: hero, name: Captain, gear: [pistol]}
      - {type: drilled, group: Riflemen, count: 8}
      - {type: elite, group: Scouts, count: 4}
      - {type: hero, name: Hunter}
  - name: Raiders
    start: north
    units:
      - {type: hero, name: Chief, gear: [musket, light_armour]}
      - {type: elite, group: Guard, count: 4, gear: [musket]}
      - {type: drilled, group: Warriors, count: 8, gear: [musket]}
      - {type: drilled, group: Veterans, count: 8, gear: [musket]}
      - {type: recruit, group: Levy, count: 12, gear: [musket]}
