"""The tables of a manifest that belong to one check each."""
