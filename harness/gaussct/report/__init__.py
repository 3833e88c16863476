"""The report model, and everything that compares, joins or stores reports."""
