"""One module for each `gaussct generate KIND`. They are found by name: see `registry.Kind`."""
