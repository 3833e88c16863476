import os

from support import ROOT

# One cache for the whole suite, and not the developer's own.
os.environ.setdefault("GAUSSCT_CACHE", str(ROOT / "build" / "cache"))
os.environ["GAUSSCT_DEBUG"] = "1"
