"""Apply a person's renames, merges and vetoes. What was learned stays, so each can be undone."""

from collections.abc import Sequence
from typing import NamedTuple

from polarity_rules.loading.theme_edits import Edit
from polarity_rules.themes.finding import Theme


class Shown(NamedTuple):
    """How a theme appears."""

    name: str | None
    """None if it is vetoed."""
    merged_into: str | None


def apply(themes: Sequence[Theme], edits: Sequence[Edit]) -> tuple[list[Shown], list[str]]:
    """Give how each theme is shown, and notes on the edits that name no theme."""
    names: dict[str, str | None] = {theme.theme_id: theme.name for theme in themes}
    merges: dict[str, str] = {}
    unknown = []

    def called(typed: str) -> list[str]:
        """Give the themes with an id, a learned name or a new one, the largest first."""
        return [
            theme.theme_id
            for theme in sorted(themes, key=lambda theme: -theme.support)
            if _plain(typed) in map(_plain, (theme.theme_id, theme.name, names[theme.theme_id]))
        ]

    def root(theme_id: str) -> str:
        return root(merges[theme_id]) if theme_id in merges else theme_id

    # Examples given under a learned theme's name add to that theme.
    for theme in (theme for theme in themes if theme.is_added):
        learned = {each.theme_id for each in themes if not each.is_added}
        if target := next(filter(learned.__contains__, called(theme.name)), None):
            merges[theme.theme_id] = target
    # Renames come first, so that the others may use the new names.
    for action in ("rename", "merge", "veto"):
        for edit in (edit for edit in edits if edit.action == action):
            if not (found := called(edit.entry)):
                unknown.append(edit.entry)
            for theme_id in (each for each in found if each not in merges):
                # Two themes with one name are one, so a rename to a name that is taken is a merge.
                targets = called(edit.theme) if edit.theme else []
                if others := [each for each in targets if root(each) != theme_id]:
                    merges[theme_id] = others[0]
                elif action != "merge" or not targets:
                    names[theme_id] = edit.theme
    shown = [
        Shown(names[theme.theme_id], root(theme.theme_id) if theme.theme_id in merges else None)
        for theme in themes
    ]
    return shown, [
        f"No theme has the name or id {entry!r}, so its edit does nothing." for entry in unknown
    ]


def _plain(name: str | None) -> str:
    return (name or "").casefold().replace("’", "'")
