"""One module for each sub-command, with `configure(parser)` and `run(args)`."""
