"""`python -m gaussct`."""

from gaussct.cli import main

raise SystemExit(main())
