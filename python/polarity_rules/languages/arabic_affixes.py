"""What can be attached to an Arabic word, and the ways of taking it off. All text is normalized."""

import re
from functools import cache

ARTICLE = "ال"
SHORTEST_STEM = 3

# Conjunction, preposition, article. Two spellings that mostly mislead are left out: ك with no
# article starts too many roots, and لا is more often a negator typed without its space.
_PREFIX = re.compile("[وف]?(?:[بك]?ال|لل|ب|ل(?!ا))|[وف]")

# Each ending, and what it may stand in for: ة is written ت before a pronoun, and ات is its plural.
_PRONOUNS = ("ه", "ها", "هم", "كم", "نا")
_ENDINGS = {
    **dict.fromkeys((*_PRONOUNS, "ا", "ان", "ين", "ون", "وا", "ني", "تني"), ("",)),
    **{"ت" + pronoun: ("ه", "") for pronoun in (*_PRONOUNS, "ي")},
    **dict.fromkeys(("ات", "تان", "تين"), ("ه", "")),
    # A final hamza is typed on its seat or beside it.
    "يء": ("يئ",),
    "يئ": ("يء",),
    "يئه": ("يء",),
}
_LAST_LETTERS = frozenset(ending[-1] for ending in _ENDINGS)
# The endings that are safe to take off with no lexicon to confirm the result, and the letters that
# must be left. Many singulars end in ين or ون (تحسين, تلفون), so those need a longer stem.
_SAFE_ENDINGS = {"ه": 3, "ا": 3, "ات": 3, "ها": 3, "هم": 3, "كم": 3, "ين": 4, "ون": 4, "يء": 3}

# Common stems whose first letters only look like a clitic.
_WHOLE_STEMS = """
    واسع واضح واحد واقع واقعي واجب واجه وارد واصل واثق واعد واعي وافر وافي وافق واقف واسط واهي واو
    واتس واتساب وايفاي والد وادي وقت وصل وصول وصف وصال وجب وجد وجود وجه وجع وجيز وضع وضعي وضوح وضيع
    ورق ورد ورث ورش ورط ورود وسخ وساخ وسط وسطي وسع وسيع وسيل وسيم وسيط وسائل وساد وسائد وسام وحش
    وحشي وحد وحيد وظيف وظائف وزن وزع وزار وزير وزراء وطن وطني ولد ولاد ولاء ولاي وعد وعود وعي وعر
    وفر وفد وفق وفاء وفاق وفير وقف وقوف وقع وقوع وقود وقح وقاح وقار وقائع وكيل وكلاء وهم وهمي وهن
    ودود ودع وداع وديع وثق وثيق وثائق وباء وتير وراث ويب ويندوز
    فندق فنادق فاتور فشل فاشل فرص فرق فريق فريد فرح فرد فراش فرع فروع فساد فاسد فسيح فصل فضل فطور
    فظيع فعل فعال فقد فقر فقير فقط فكر فلوس فهم فلك فتح فتر فخم فخر فاخر فائد فايد فارغ فوضي فوري
    فاهم فاضي فاتح فاعل فائز فائق باين باقي باسم باهت باهظ بائس واح وائل وليد
    بحر بحث بدا بداي بدل بديل بديع برد بارد برنامج برامج بريد بركان برك بسيط بساط بشر بشع بصر بصل
    بضاع بطاق بطاري بطل بطيء بطيئ بعيد بعث بقي بلد بلاد بلاغ بناء بنك بيت بيع بيان بريء براع بارع
    بخيل بغيض بليد بهج بالغ بالون بالي
    لطيف لطف لعب لذيذ لحظ لحم لغو لقاء لون ليل لبس لباس لبق لجن لزم لزوم لمس لوح لئيم لعين لعن
    الله اللهم الوان التزام التزم التهاب التقاط التقي الكتروني الغي الماني المانيا الماس
    اليم الاف العاب
"""
_INFLECTIONS = ("", *"يتكنو", "تك", "تن", "اتي", *("ات" + end for end in _PRONOUNS), *_ENDINGS)
_WHOLE_WORDS = frozenset(stem + end for stem in _WHOLE_STEMS.split() for end in _INFLECTIONS)

Cut = tuple[int, str, slice, str]
"""The shortest word that it suits, then a head, part and tail: `head + word[part] + tail`."""


def prefix_of(word: str) -> str:
    """Give the letters at the start of a word that may be clitics."""
    found = _PREFIX.match(word)
    if not found or word in _WHOLE_WORDS:
        return ""
    prefix = found[0]
    return prefix[0] if prefix[0] in "وفب" and word[1:] in _WHOLE_WORDS else prefix


def cuts(word: str) -> tuple[tuple[Cut, ...], tuple[Cut, ...]]:
    """Give the ways to strip a word: all, the least first; and those safe without a lexicon."""
    prefix = prefix_of(word) if word[:1] in "اوفبكل" else ""
    if word[-1:] in _LAST_LETTERS:
        for ending in (word[-3:], word[-2:], word[-1:]):
            if ending in _ENDINGS:
                return _cuts(prefix, ending)
    return _cuts(prefix, "")


@cache
def _cuts(prefix: str, ending: str) -> tuple[tuple[Cut, ...], tuple[Cut, ...]]:
    return _all_cuts(prefix, ending), _safe_cuts(prefix, ending)


def _all_cuts(prefix: str, ending: str) -> tuple[Cut, ...]:
    definite = has_article(prefix)
    fronts = [("", i) for i in range(len(prefix) + 1) if not (definite and i == len(prefix) - 1)]
    if prefix.endswith("لل"):
        # The article loses its alef after ل, and a stem's own ل merges with it too.
        fronts[-1:-1] = [("ا", len(prefix) - 1), ("", len(prefix) - 1)]
    backs = [(0, "")] + [
        (size, tail)
        for size in range(1, len(ending) + 1)
        for tail in _ENDINGS.get(ending[-size:], ())
    ]
    found: list[tuple[int, Cut]] = []
    for head, start in fronts:
        for size, tail in backs:
            stripped = start + size - len(head) - len(tail)
            shortest = stripped + SHORTEST_STEM
            if size and definite:
                # The article is no part of the stem, even when it stays: المهم is not الم + هم.
                shortest = len(prefix) + size - len(tail) + SHORTEST_STEM
            elif not size and (prefix[:start] == "و" or has_article(prefix[:start])):
                # Under any other affix, two-letter words (حب, غش) are found too easily.
                shortest -= 1
            found.append((stripped, (shortest, head, slice(start, -size or None), tail)))
    return tuple(cut for _, cut in sorted(found[1:], key=lambda pair: pair[0]))


def _safe_cuts(prefix: str, ending: str) -> tuple[Cut, ...]:
    found: list[Cut] = []
    if has_article(prefix):
        found.append((len(prefix) + SHORTEST_STEM, "", slice(len(prefix), None), ""))
    if prefix.startswith("و"):
        found.append((1 + SHORTEST_STEM, "", slice(1, None), ""))
    article = len(prefix) if has_article(prefix) else 0
    for size in range(len(ending), 0, -1):
        if left := _SAFE_ENDINGS.get(ending[-size:]):
            tail = _ENDINGS[ending[-size:]][0]
            found.append((article + left + size - len(tail), "", slice(-size), tail))
    return tuple(found)


def has_article(prefix: str) -> bool:
    """Say whether a prefix ends in the article."""
    return prefix.endswith((ARTICLE, "لل"))
