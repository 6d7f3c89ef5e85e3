name: Bar room brawl
text: Reiklanders and Skaven fall out in the tap-room.
rules: rust_cup
map: tap_room
sides:
  - {name: Reiklanders, roster: reikland}
  - {name: Skaven, roster: skaven}
