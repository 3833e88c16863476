"""The ideal laws that samplers are judged against, and the tests of samples against them.

Nothing here shares code with `generate`, which writes the tables.
"""
