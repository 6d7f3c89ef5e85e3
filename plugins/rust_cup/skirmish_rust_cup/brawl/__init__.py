"""The rules that the scenario lays over Mordheim, as three add-ons and the set-up of the room."""
