pit_fighter: {text: Whom a hero meets when he is sold to the pits., WS: 4, S: 4, T: 4, I: 4, A: 2, gear: [morning_star, helmet], earns_experience: no, rule: R25, mark: house}
