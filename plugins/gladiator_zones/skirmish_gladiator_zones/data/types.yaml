gladiator:
  rule: G1
  mark: house
  text: A plain fighter with a sword.
  savvy: 4
  strength: 4
  speed: 3
  gear: [sword]
murmillo:
  like: gladiator
  rule: G34
  text: Sword and large shield.
  gear: [sword, large_shield, helmet, manica]
secutor:
  like: gladiator
  rule: G34
  text: Sword and large shield, and a smooth helmet that sheds the net.
  traits: [secutor]
  gear: [sword, large_shield, helmet, manica]
thraex:
  like: gladiator
  rule: G34
  text: Sword, small shield and high greaves.
  gear: [sword, small_shield, helmet, manica, greaves]
hoplomachus:
  like: gladiator
  rule: G34
  text: Spear, small shield and high greaves.
  gear: [spear, small_shield, helmet, manica, greaves]
retiarius:
  like: gladiator
  rule: G34
  text: Trident and net, and nothing on his head.
  gear: [trident, net, galerus]
dimachaerus:
  like: gladiator
  rule: G34
  text: Two swords, and no shield.
  gear: [sword, sword, helmet, manica, greaves]

lion: {rule: G35, text: Strong and fast., savvy: 3, strength: 6, speed: 5, traits: [beast]}
bear: {rule: G35, text: Slow and very strong., savvy: 2, strength: 7, speed: 3, traits: [beast]}
leopard: {rule: G35, text: The fastest thing in the arena., savvy: 3, strength: 4, speed: 6, traits: [beast]}
wolf: {rule: G35, text: Dangerous in a pack., savvy: 2, strength: 3, speed: 5, traits: [beast]}
