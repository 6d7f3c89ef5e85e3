sword: {kind: weapon, reach: 1, damage: 0, rule: G14, mark: source, aliases: [gladius, sica], text: "Reach 1. House: no change to damage."}
spear: {kind: weapon, reach: 2, damage: 0, rule: G14, mark: source, aliases: [hasta], text: "Reach 2. House: no change to damage."}
trident: {kind: weapon, reach: 2, damage: 0, rule: G14, mark: source, text: "Reach 2. House: no change to damage."}
small_shield: {kind: shield, bash: 1, stops: 1, rule: G14, mark: source, aliases: [parmula], text: "One more die in a bash. House: stops a success of damage."}
large_shield: {kind: shield, bash: 2, stops: 1, rule: G14, mark: source, aliases: [scutum], text: "Two more dice in a bash. House: stops a success of damage."}
net: {kind: net, symbol: "#", rule: G22, mark: source, text: Cast at a foe in the next zone.}
helmet: {kind: armour, covers: [head], rule: G34, mark: house, text: Covers the head.}
manica: {kind: armour, covers: [weapon_arm], rule: G34, mark: house, text: A sleeve that covers the weapon arm.}
galerus: {kind: armour, covers: [shield_arm], rule: G34, mark: house, text: A shoulder guard that covers the shield arm.}
greaves: {kind: armour, covers: [leg], rule: G34, mark: house, text: Cover the legs.}
breastplate: {kind: armour, covers: [chest], rule: G34, mark: house, text: Covers the chest.}
