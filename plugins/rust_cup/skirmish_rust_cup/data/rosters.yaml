# Each warband costs 500 crowns with the gold that it has left. Gear is named in full, so that a warband
# keeps its own weapons as a guest in another game.
reikland:
  text: Off-duty soldiers of the Reik, with a captain whose voice carries across the room.
  rule: R26
  mark: house
  name: Reiklanders
  warband: reikland
  gold: 1
  units:
    - {type: rust_cup.captain, name: Captain Adler, gear: [rust_cup.sword, rust_cup.dagger, rust_cup.pistol, rust_cup.helmet]}
    - {type: rust_cup.champion, name: Brandt, gear: [rust_cup.double_handed, rust_cup.dagger]}
    - {type: rust_cup.champion, name: Dieter, gear: [rust_cup.sword, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.youngblood, name: Emil, gear: [rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.youngblood, name: Fritz, gear: [rust_cup.axe, rust_cup.dagger]}
    - {type: rust_cup.warrior, name: Warrior, count: 4, gear: [rust_cup.club, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.swordsman, name: Swordsman, count: 3, gear: [rust_cup.sword, rust_cup.club, rust_cup.dagger]}

skaven:
  text: Clan Eshin, up through the cellar with slings and stolen cudgels.
  rule: R26
  mark: house
  name: Skaven
  warband: skaven
  gold: 0
  units:
    - {type: rust_cup.assassin_adept, name: Skritch, gear: [rust_cup.weeping_blades, rust_cup.dagger, rust_cup.helmet]}
    - {type: rust_cup.black_skaven, name: Gnawl, gear: [rust_cup.fighting_claws, rust_cup.dagger, rust_cup.helmet]}
    - {type: rust_cup.black_skaven, name: Rikkit, gear: [rust_cup.sword, rust_cup.sword, rust_cup.dagger]}
    - {type: rust_cup.eshin_sorcerer, name: Quill, gear: [rust_cup.sword, rust_cup.dagger]}
    - {type: rust_cup.night_runner, name: Tikk, gear: [rust_cup.club, rust_cup.dagger, rust_cup.sling]}
    - {type: rust_cup.verminkin, name: Verminkin, count: 5, gear: [rust_cup.club, rust_cup.dagger, rust_cup.sling]}
    - {type: rust_cup.giant_rat, name: Giant rat, count: 2}

undead:
  text: A vampire who does not drink wine, and the company that he keeps.
  rule: R26
  mark: house
  name: Undead
  warband: undead
  gold: 1
  units:
    - {type: rust_cup.vampire, name: Count Orlau, gear: [rust_cup.sword, rust_cup.club, rust_cup.dagger, rust_cup.light_armour, rust_cup.helmet]}
    - {type: rust_cup.necromancer, name: Morbius, gear: [rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.dreg, name: Hump, gear: [rust_cup.club, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.dreg, name: Lurk, gear: [rust_cup.club, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.dreg, name: Scab, gear: [rust_cup.club, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.ghoul, name: Ghoul, count: 5}
    - {type: rust_cup.zombie, name: Zombie, count: 2}

witch_hunters:
  text: Templars of Sigmar, who came to close the place down.
  rule: R26
  mark: house
  name: Witch Hunters
  warband: witch_hunters
  gold: 3
  units:
    - {type: rust_cup.witch_hunter_captain, name: Captain Krieger, gear: [rust_cup.sword, rust_cup.dagger, rust_cup.pistol]}
    - {type: rust_cup.witch_hunter, name: Jost, gear: [rust_cup.club, rust_cup.dagger, rust_cup.crossbow_pistol]}
    - {type: rust_cup.witch_hunter, name: Lothar, gear: [rust_cup.sword, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.witch_hunter, name: Matthias, gear: [rust_cup.double_handed, rust_cup.dagger]}
    - {type: rust_cup.warrior_priest, name: Father Ulm, gear: [rust_cup.club, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.flagellant, name: Flagellant, count: 3, gear: [rust_cup.flail]}
    - {type: rust_cup.warhound, name: Warhound, count: 4}

orcs:
  text: A mob that came for the fight, and may stay for a drink.
  rule: R26
  mark: house
  name: Orcs
  warband: orcs
  gold: 3
  units:
    - {type: rust_cup.orc_boss, name: Boss Gorbag, gear: [rust_cup.sword, rust_cup.axe, rust_cup.dagger, rust_cup.light_armour, rust_cup.helmet]}
    - {type: rust_cup.orc_shaman, name: Zog, gear: [rust_cup.club, rust_cup.axe, rust_cup.dagger]}
    - {type: rust_cup.big_un, name: Krunk, gear: [rust_cup.double_handed, rust_cup.dagger]}
    - {type: rust_cup.big_un, name: Nazgob, gear: [rust_cup.sword, rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.orc_boy, name: Orc boy, count: 5, gear: [rust_cup.club, rust_cup.axe, rust_cup.dagger]}
    - {type: rust_cup.goblin, name: Goblin, count: 2, gear: [rust_cup.club, rust_cup.dagger]}
    - {type: rust_cup.cave_squig, name: Squig}
