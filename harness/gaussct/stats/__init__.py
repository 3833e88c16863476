"""Statistics on arrays. Knows nothing of samplers, files or processes."""
