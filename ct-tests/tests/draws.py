"""Seeded samples of a discrete Gaussian, drawn without any of gaussct's code."""

import numpy as np


def draw(rng, shape, sigma, center=0.0, *, half=False, edit=None):
    """`edit(z, weights)` returns other weights, to plant a fault."""
    if sigma > 5000:  # rounding a normal errs by 1/σ² at most
        z = np.rint(rng.normal(center, sigma, shape)).astype(np.int64)
        return np.abs(z) if half else z
    z = np.arange(int(center - 13 * sigma) - 1, int(center + 13 * sigma) + 2)
    weights = np.exp(-((z - center) ** 2) / (2 * sigma**2)) * ((z >= 0) | (not half))
    weights = weights if edit is None else edit(z, weights)
    return rng.choice(z, shape, p=weights / weights.sum())


def draw_each(rng, sigmas, centers):
    """One sample for each small σ and centre."""
    z = np.floor(centers)[..., None] + np.arange(-20, 22)
    cdf = np.exp(-((z - centers[..., None]) ** 2) / (2 * sigmas[..., None] ** 2)).cumsum(axis=-1)
    steps = (cdf < rng.random((*sigmas.shape, 1)) * cdf[..., -1:]).sum(axis=-1)
    return (z[..., 0] + steps).astype(np.int64)
