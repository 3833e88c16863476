"""Bitsliced Knuth-Yao sampling (Karmakar et al., 2018), from a law to source text.

`tree` is the walk, `synthesis` turns it into a `circuit.Circuit`, and an emitter prints that.
"""
