name: Net and sword
text: A retiarius against a secutor, the pairing that the crowd came for.
rules: gladiator_zones
sides:
  - {name: Kalendio, units: [{type: retiarius, savvy: 5, at: west}]}
  - {name: Astyanax, units: [{type: secutor, savvy: 5, strength: 5, at: east}]}
