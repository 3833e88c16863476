"""Constant-time verification and leakage testing for discrete Gaussian samplers."""
