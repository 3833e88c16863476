"""Processes, files and facts about the machine. Knows nothing of targets."""
