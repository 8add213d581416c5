"""The engine's problems, as exceptions and warnings."""

from ._tuples import Problem


class _Placed(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.message = problem.message
        self.file = problem.file
        self.line = problem.line
        self.column = problem.column
        self.offset = problem.offset
        self.code = problem.code
        self._text = problem.text

    def __str__(self) -> str:
        return self._text


class Error(_Placed):
    """A file cannot be read or written, or a frame cannot be drawn.

    It has the `file`, and the `line` and `column` or the byte `offset`, where there are any; a `message` for people;
    and a `code` for programs, such as "unreadable" or "over_limit".
    """

    __module__ = "diorama"


class LoadWarning(_Placed, UserWarning):
    """Something in a file is not supported, or looks like a mistake. It has the attributes of `Error`."""

    __module__ = "diorama"
