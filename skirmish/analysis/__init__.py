"""Internal: exact odds of rulings, bots and simulation."""
