"""Manifests, and the targets that they describe."""
