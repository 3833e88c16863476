"""Generators for every table, polynomial and circuit that the samplers use.

Each module of `kinds` is one `gaussct generate KIND`; `registry` says what such a module defines.
Nothing here may share code with the reference law that judges the output.
"""
