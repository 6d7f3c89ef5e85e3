"""The rules that the scenario lays over Mordheim. The base rules know nothing of them."""
