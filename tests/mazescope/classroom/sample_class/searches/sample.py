"""A search as it is handed in, with what `check` should find."""

from typing import NamedTuple


class Search(NamedTuple):
    text: str
    function: str
    """As `--function` takes it."""
    form: str
    todo: str | None
    """The name under which its todo list is to be seen."""
    words: str = ""
    """In the reason. For an impostor, they tell what it is caught for."""
    verdict: str = "pass"
    """For a right search, when no form is declared."""

    def but(self, old, new, **changes):
        assert old in self.text
        return self._replace(text=self.text.replace(old, new), **changes)
