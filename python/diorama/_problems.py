"""The engine's problems, as exceptions and warnings."""

from ._tuples import Problem


class _Placed(Exception):
    def __init__(self, problem: Problem, /) -> None:
        super().__init__(problem)
        self._problem = problem

    def __str__(self) -> str:
        return self._problem.text

    @property
    def message(self) -> str:
        """The cause, for people. Its wording may change."""
        return self._problem.message

    @property
    def code(self) -> str:
        """The cause, for programs, such as "unreadable" or "over_limit". Later versions may add others."""
        return self._problem.code

    @property
    def file(self) -> str | None:
        """The file that it is about, if any."""
        return self._problem.file

    @property
    def line(self) -> int | None:
        """In a text file, from 1."""
        return self._problem.line

    @property
    def column(self) -> int | None:
        """In that line, from 1."""
        return self._problem.column

    @property
    def offset(self) -> int | None:
        """In a binary file, in bytes."""
        return self._problem.offset


class Error(_Placed):
    """A file cannot be read or written, or a frame cannot be drawn. `str` gives its place and its message."""

    __module__ = "diorama"


class LoadWarning(_Placed, UserWarning):
    """Something in a file is not supported, or looks like a mistake. It has the attributes of `Error`."""

    __module__ = "diorama"
