crossroads:
  kind: open
  rule: D3
  text: Four feet square of farmland, with a pond, two woods and a ruined farm by the crossroads.
  size: [48, 48]
  pieces:
    - {name: high road, terrain: road, at: [22.5, 0], size: [3, 48]}
    - {name: lane, terrain: road, at: [0, 22.5], size: [48, 3]}
    - {name: pond, terrain: water, at: [2, 28], size: [6, 5]}
    - {name: north wood, terrain: woods, at: [7, 13], size: [9, 6]}
    - {name: east wood, terrain: woods, at: [38, 27], size: [8, 5]}
    - {name: plough, terrain: rough, at: [36, 15], size: [9, 5]}
    - {name: hedge, terrain: obstacle, at: [11, 31], size: [7, 0.5]}
    - {name: farm, terrain: wall, at: [28, 20], size: [5, 1]}
    - {name: cart, terrain: furniture, at: [29, 28], size: [2, 1]}
  areas:
    north: {at: [8, 7], size: [32, 6]}
    south: {at: [8, 35], size: [32, 6]}

drift:
  kind: open
  rule: D3
  text: Four feet square of dry country, where a track fords a shrunken river.
  size: [48, 48]
  pieces:
    - {name: river, terrain: water, at: [0, 23], size: [12, 2]}
    - {name: river, terrain: water, at: [38, 23], size: [10, 2]}
    - {name: track, terrain: road, at: [23, 0], size: [3, 48]}
    - {name: shingle, terrain: rough, at: [12, 23], size: [6, 2]}
    - {name: thorn scrub, terrain: woods, at: [30, 15], size: [8, 5]}
    - {name: acacias, terrain: woods, at: [7, 28], size: [7, 4]}
    - {name: kraal, terrain: obstacle, at: [13, 18], size: [7, 0.5], cover: heavy}
    - {name: store, terrain: wall, at: [31, 29], size: [4, 2]}
    - {name: wagon, terrain: furniture, at: [19, 30], size: [2, 1]}
  areas:
    north: {at: [8, 4], size: [32, 7]}
    south: {at: [8, 37], size: [32, 7]}
