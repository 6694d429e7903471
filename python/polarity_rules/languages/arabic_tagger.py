"""A coarse Arabic tagger: closed classes, then affixes and word patterns, then the word before.

A token with clitics gets the tag of the word that they are attached to: وبالكتاب is a noun.
"""

import re
from collections.abc import Callable, Sequence

from polarity_rules.languages.arabic_affixes import has_article, prefix_of

_PRONOUN = "(?:ه|ها|هم|هما|هن|ك|كم|نا|ني|ي)"

_KNOWN = {
    "noun": """
        يوم يد يمين يسار يناير يونيو يوليو يورو يهود تاريخ تجاره تجربه تكلفه تذكره ترجمه تقنيه توتر
        وقت بيت صوت موت زيت نت انترنت تواليت ست بنت اخت سبت صمت كويت مكان مدينه منطقه مره مشكله
        مساء مال ماء مدي معني مستوي مبني مستشفي مقهي موسيقي كرسي نادي وادي قاضي اراضي مباني ضواحي
        طريق طريقه فريق رئيس وزير امير صديق سرير عميل دليل سبيل رصيد بريد حديث نتيجه حقيقه حكومه
        تلفزيون تلفاز تلفون تليفون
        كل بعض جميع معظم نفس مثل غير عدم احد احدي عام اخر امر اسم ارض اهل ابن اثر اصل اجل امن امل
    """,
    "adjective": """
        جيد سيئ سيء سئ رائع ممتاز جميل كبير صغير جديد قديم كثير قليل سريع بطيء بطيئ نظيف قذر وسخ سهل
        صعب حلو كويس وحش زين فاشل مريح مزعج مفيد مهم هام ضخم حسن واسع ضيق هادئ غالي رخيص طويل قصير
        قريب بعيد قوي ضعيف لطيف ودود لذيذ مناسب متميز مميز محترم متعاون عظيم سعيد حزين خطير شديد
        عديد وحيد اخير بسيط صحيح خاطئ واضح كامل خاص عالي سابق لاحق قادم مقبل ماضي ممكن مختلف متحد
        مستمر محدود معروف موجود متاح متوفر بارد ساخن حار حر اول اولي اخري ثاني ثالث رابع خامس افضل
        احسن اسوا اكبر اصغر اكثر اقل اجمل اروع اسرع اعلي ادني اهم اقوي ابيض اسود احمر اخضر ازرق
    """,
    "verb": """
        كان كانت كانوا كنت كنا ليس ليست ليسوا لست اصبح صار ظل بات زال عاد قال قام تم جاء بدا اخذ وجد
        وصل ذهب جعل ظهر حدث حصل دخل خرج ترك راي اراد اضاف اعلن اكد اشار اوضح اصدر اعطي ادي اتي بلغ
        مات عاش فاز نجح وافق حاول شارك ساعد اعتبر اعتقد استخدم استمر استطاع انتهي انتقل اعجب احب
        اتمني ارجو انصح اريد اشكر اقدر اعرف اقول اظن استطيع نريد نتمني نرجو نستطيع نعرف
    """,
    "adverb": """
        جدا ايضا فقط هنا هناك هنالك الان امس غدا دائما ابدا احيانا حقا فعلا تماما معا ربما هكذا كذلك
        حينئذ عندئذ انذاك كيف متي اين لماذا اوي خالص وايد بزاف برشا كمان برضو شويه ليه ليش فين وين
    """,
    "number": """
        واحد واحده اثنان اثنين اثنتان اثنتين ثلاث ثلاثه اربع اربعه خمس خمسه سته سبع سبعه ثمان ثماني
        ثمانيه تسع تسعه عشر عشره عشرون عشرين ثلاثون ثلاثين اربعون اربعين خمسون خمسين ستين سبعين
        ثمانين تسعين مئه مائه الف الاف مليون ملايين مليار
    """,
    "pronoun": """
        انا نحن احنا انت انتم انتي انتو هو هي هم هما هن الذي التي الذين اللذان اللذين اللتان اللتين
        اللاتي اللواتي اللي ماذا ايه ايش شو
    """,
    "determiner": "هذا هذه هذان هذين هاتان هاتين هؤلاء ذلك تلك اولئك ذاك هذي ده دي اي",
    "preposition": """
        في من الي علي عن مع عند لدي حتي منذ بين بعد قبل خلال حول نحو عبر تحت فوق امام خلف وراء ضمن
        اثناء ضد دون بدون بلا رغم تجاه عقب ب ل ك له لها لهم لهما لي لنا لك لكم به بها بهم بهما بنا
        بك بكم منا عنا مما عما بما
    """,
    "conjunction": """
        و ف او ام ثم بل لكن بس ان لان كي لكي اذا اذ لو لولا لما عندما بينما حينما بعدما كلما
        حيث حين كما فيما اما انما مهما طالما لذا عشان علشان
    """,
    "particle": "لا لم لن ما قد لقد سوف هل يا الا نعم مش مو مب مفيش مافي",
}
_TAGS = {word: tag for tag, words in _KNOWN.items() for word in words.split()}
_OPEN_CLASSES = ("noun", "adjective", "number")

_WITH_PRONOUN = re.compile(f"(.{{2,}}?){_PRONOUN}")
_TAKES_PRONOUN = ("preposition", "conjunction", "verb", "noun")
_ADJECTIVE_ENDING = re.compile("(.{2,}?)(?:ه|ا|ين|ون|ات)")
_PAST_ENDING = re.compile(f"(.{{2,}}?)(?:ت|وا|نا){_PRONOUN}?")

_RELATIONAL = re.compile(".{3,}(?:ي|يه|يين|يون|يا)")
_PARTICIPLE = re.compile("(?:[^ام].ي.|[^ام]ا..|مت...|مست...|م.ت..|م..و.|من...)(?:ه|ا)?")
_SURE_VERB = re.compile(
    """
    [سلب]?ي.{2,}(?<!ات)  # he does, will do, to do
    | س[تن].{3,}(?<!ات)  # she or we will do
    | تت.{2,}(?<!ات)     # she does, forms V and VI
    | [تن]ست.{2,}        # she does or we do, form X
    | .{3,}وا            # they did
    | .{2,}[^اوي]ت       # she or I did
    """,
    re.VERBOSE,
)
# ت starts a verb or a verbal noun. The nouns are تفعيل, تفاعل, and those that end as nouns do.
_T_NOUN = re.compile(f"ت(?:..ي.|.ا.ي?.|.+ات|.+ه|..ي.ا|..ي.{_PRONOUN})")
_BARE_PAST = re.compile("(?:...|ا[^ا]..|ا.ت..|است...|ان...)(?<![هءا])")

_BEFORE_VERB = frozenset({"لم", "لن", "قد", "لقد", "سوف", "كي", "لكي"})
_OFTEN_BEFORE_VERB = frozenset(
    {"الذي", "التي", "الذين", "اللي", "عندما", "حينما", "بعدما", "ثم", "اذا", "لو", "ما", "حيث"}
)


def tag(tokens: Sequence[str], normalize: Callable[[str], str]) -> list[str]:
    """Give one coarse tag for each of a sentence's typed tokens."""
    tags: list[str] = []
    before = ""
    for token in tokens:
        word = normalize(token)
        tags.append(_tag_word(word, token, before, tags[-1] if tags else ""))
        before = word[1:] if word[:1] in "وف" and word[1:] in _TAGS else word
    return tags


def usual_tag(word: str, term: str) -> str:
    """Tag a normalized word with no sentence around it."""
    # Most adjectives are told by the noun before them, so only the known ones are found.
    tag = _tag_word(word, word, "", "other")
    return "adjective" if tag == "noun" and _known(term) == "adjective" else tag


def _tag_word(word: str, typed: str, before: str, tag_before: str) -> str:
    if word[:1].isdigit():
        return "number"
    if not word[:1].isalpha():
        return "other"
    if word.isascii():
        return "noun"
    if known := _known(word):
        return known
    prefix = prefix_of(word)
    joined = prefix[:1] in ("و", "ف") and (
        prefix != "ف" or word[1:] in _TAGS or word[1:2] in ("ي", "س")
    )
    if joined and len(word) > 2:
        word, prefix = word[1:], prefix[1:]
    if has_article(prefix) and word not in _TAGS:
        modifies = prefix == "ال" and tag_before in ("noun", "adjective")
        if joined:
            modifies = modifies and tag_before == "adjective"
        return _tag_definite(word[len(prefix) :], modifies)
    if known := _known(word):
        return known
    if prefix and (known := _known(word[1:])) and len(word) > 3:
        return known
    return _tag_indefinite(word, typed, "" if joined else before, "" if joined else tag_before)


def _known(word: str) -> str | None:
    """Look a word up, through the endings that its class takes."""
    if word in _TAGS:
        return _TAGS[word]
    for pattern, classes in (
        (_ADJECTIVE_ENDING, ("adjective",)),
        (_PAST_ENDING, ("verb",)),
        (_WITH_PRONOUN, _TAKES_PRONOUN),
    ):
        if (found := pattern.fullmatch(word)) and _TAGS.get(found[1]) in classes:
            return _TAGS[found[1]]
    return None


def _tag_definite(stem: str, follows_noun: bool) -> str:
    known = _known(stem)
    if known in _OPEN_CLASSES:
        return known
    if follows_noun and (_RELATIONAL.fullmatch(stem) or _PARTICIPLE.fullmatch(stem)):
        return "adjective"
    return "noun"


def _tag_indefinite(word: str, typed: str, before: str, tag_before: str) -> str:
    # Normalizing hides two signs that a word is no verb: ta marbuta and nunation.
    nominal = "ة" in typed or "\u064b" in typed
    if before in _BEFORE_VERB and not nominal:
        return "verb"
    if tag_before == "preposition" and before != "حتي":
        return "noun"
    if not nominal and _looks_like_verb(word, before, tag_before):
        return "verb"
    if word.endswith("يا") and "\u064b" in typed and tag_before != "noun":
        return "adverb"
    shaped = _RELATIONAL.fullmatch(word) or _PARTICIPLE.fullmatch(word)
    if shaped and "ى" not in typed and (tag_before in ("noun", "adjective") or before == "غير"):
        return "adjective"
    return "noun"


def _looks_like_verb(word: str, before: str, tag_before: str) -> bool:
    if _SURE_VERB.fullmatch(word):
        return True
    if word.startswith("ت") and len(word) > 2:
        return not _T_NOUN.fullmatch(word)
    opens_clause = not tag_before or before in _OFTEN_BEFORE_VERB
    if word[0] in "ان" and before in ("لا", "انا", "نحن"):
        return True
    return opens_clause and bool(_BARE_PAST.fullmatch(word))
