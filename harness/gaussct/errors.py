"""The errors that gaussct raises on purpose. The command line turns them into exit codes."""


class GaussctError(Exception):
    """Bad usage or input. The message names the file, the place and the cause. Exit 2."""


class BuildError(GaussctError):
    """A target does not build, or its manifest names code that the build lacks."""


class TargetError(Exception):
    """A target crashed, hung or broke the adapter's rules: its result is `inconclusive`."""


class Unavailable(Exception):
    """A check cannot run on this machine: its result is `not-run`.

    `tool` is the name that `--allow-missing` takes.
    """

    def __init__(self, tool: str, message: str) -> None:
        super().__init__(tool, message)
        self.tool = tool
        self.message = message

    def __str__(self) -> str:
        return self.message
