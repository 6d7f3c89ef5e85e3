"""Internal: scenarios, rosters, tables and journals, read and written."""
