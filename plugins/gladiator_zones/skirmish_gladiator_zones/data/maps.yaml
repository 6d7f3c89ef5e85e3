arena:
  rule: G4
  text: A centre, eight zones around it, and four along the wall.
  kind: zones
  size: 3
  zones:
    centre: {at: [0, 0], neighbours: [north, north-east, east, south-east, south, south-west, west, north-west]}
    north-west: {at: [-1, -1]}
    north: {at: [0, -1], neighbours: [north-west, north-east, west, east]}
    north-east: {at: [1, -1]}
    west: {at: [-1, 0], neighbours: [north-west, south-west]}
    east: {at: [1, 0], neighbours: [north-east, south-east]}
    south-west: {at: [-1, 1]}
    south: {at: [0, 1], neighbours: [south-west, south-east, west, east]}
    south-east: {at: [1, 1]}
    north wall: {at: [0, -2], wall: yes, neighbours: [north-west, north, north-east, east wall]}
    east wall: {at: [2, 0], wall: yes, neighbours: [north-east, east, south-east, south wall]}
    south wall: {at: [0, 2], wall: yes, neighbours: [south-west, south, south-east, west wall]}
    west wall: {at: [-2, 0], wall: yes, neighbours: [north-west, west, south-west, north wall]}

crowded_arena:
  like: arena
  text: The same arena with room for four in a zone, for whole warbands.
  holds: 4
