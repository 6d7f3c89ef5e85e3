name: Beast hunt
text: Two hunters against a lion and a leopard.
rules: gladiator_zones
sides:
  - name: Hunters
    units:
      - {name: Carpophorus, type: hoplomachus, at: south-west}
      - {name: Melitio, type: retiarius, at: south-east}
  - name: Beasts
    units:
      - {type: lion, at: north wall}
      - {type: leopard, at: north-west}
