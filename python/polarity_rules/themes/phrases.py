"""The runs of a statement's words that could be a name, and what each claims."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from polarity_rules.themes.words import Role, Word

_LONGEST = 6
# So many words after a "not" are part of what it denies, and start no phrase of their own.
_SCOPE = 3
# A phrase that follows only such words still starts its clause: "sadly my files are gone".
_PREAMBLE = (Role.HIDDEN, Role.PRODUCT, Role.VAGUE, Role.GRAMMAR, Role.OPENER)


class Claim(NamedTuple):
    """A word that a statement affirms or denies. A bare verdict has no stems."""

    stems: tuple[str, ...]
    is_denied: bool
    is_failure: bool
    """Whether it is denied by a word such as "can't"."""
    sign: int
    through: tuple[str, ...] = ()
    """The first word that its negator passed over: "can't get ads" is not "can't stand ads"."""

    @property
    def is_good_news(self) -> bool:
        """Whether it denies a fault, as "nobody fell sick" does, or approves: "bugs are fixed"."""
        return self.sign > 0 and (self.is_denied or not self.stems)

    @property
    def gist(self) -> object:
        """What it shares with the same claim in other words. All verdicts of a sign are one."""
        return (self.stems, self.is_denied, self.through) if self.stems else self.sign


def claims(words: Sequence[Word]) -> list[Claim | None]:
    """Give each word's claim.

    A negator denies the next word in its clause that makes one. A plain "not" also denies a fault
    that follows that word, as in "nobody fell sick". One that trails denies the word before it.
    """
    found: list[Claim | None] = []
    negator = spent = None
    scope_start = 0
    for place, word in enumerate(words):
        if word.trails and word.gap != ", " and found and (last := found[-1]):
            if not last.is_denied:
                found[-1] = Claim(last.stems, bool(last.stems), False, -(last.sign or 1))
            found.append(None)
            continue
        if spent and not spent.value and word.value < 0:
            negator = spent
        spent = None
        negator = word if word.role is Role.NEGATOR else None if word.gap == ", " else negator
        scope_start = place + 1 if word is negator else scope_start
        sign = (word.value > 0) - (word.value < 0)
        names = word.role in (Role.MATTER, Role.PROPER, Role.EMPTY)
        if word.role <= Role.NEGATOR or not (names or sign):
            found.append(None)
            continue
        # "Not sick" is good news, but "can't cancel" is not.
        is_failure = bool(negator and negator.value < 0 and names)
        sign = -1 if is_failure else -(sign or 1) if negator else sign
        through = words[scope_start].stems if negator and scope_start < place else ()
        found.append(Claim(word.stems * names, bool(negator and names), is_failure, sign, through))
        negator, spent = None, negator
    return found


def spans(words: Sequence[Word], common: Container[str]) -> Iterator[tuple[slice, float]]:
    """Give each run of `common` words that could be a name, and how whole it is.

    It has a third for starting a clause, and two thirds for ending one.
    """
    is_known = [
        Role.HIDDEN < x.role < Role.OPENER and all(map(common.__contains__, x.stems)) for x in words
    ]
    starts, last_denied = True, -1
    for first, opening in enumerate(words):
        if opening.gap == ", ":
            starts, last_denied = True, -1
        if first > last_denied and opening.role < Role.PARTICLE and opening.gap not in ("-", "/"):
            seen: set[tuple[str, ...]] = set()
            has_matter = False
            for last in range(first, min(first + _LONGEST, len(words))):
                word = words[last]
                if not is_known[last] or word.stems in seen or (seen and word.gap == ", "):
                    break
                seen.add(word.stems)
                has_matter = has_matter or word.role is Role.MATTER
                ends = last + 1 == len(words) or words[last + 1].gap == ", "
                following = None if ends else words[last + 1]
                if has_matter and last > first and _may_end(word, following):
                    yield slice(first, last + 1), (starts + 2 * ends) / 3
                # What follows starts anew, with or without a stop: "useless app my files are gone".
                if word.role is Role.PRODUCT and last > first:
                    break
        if opening.role is Role.NEGATOR:
            last_denied = first + _SCOPE
        starts = starts and opening.role in _PREAMBLE


def _may_end(word: Word, following: Word | None) -> bool:
    """Tell whether a name may end in a word, given the next one of its clause."""
    if following and following.trails:
        return False
    weakest = Role.PROPER if following else Role.PARTICLE
    return word.trails or Role.MATTER <= word.role <= weakest
