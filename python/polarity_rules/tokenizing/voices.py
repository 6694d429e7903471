"""Find the customer's own words, among replies, quoted e-mails, signatures and translations.

Customers also write "developer response" and rows of dashes. So nothing is cut on a word alone: it
must stand where an export or a mail program puts it. The phrases are model-written.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, takewhile

from polarity_rules.languages.names import is_given_name, listed

Span = tuple[int, int]

_MAKER = "developer|dev|owner"
_STAFF = (
    f"{_MAKER}|seller|store|shop|business|company|merchant|vendor|management|manager|hotel|host"
    "|property|support|agent|admin|team|customer (?:service|support|care)|official|our"
)
_FOREIGN_REPLY = (
    "antwort (?:des|vom) (?:entwickler|inhaber|verkäufer)s?|entwicklerantwort"
    "|réponse du (?:développeur|propriétaire|vendeur)|reactie van de (?:ontwikkelaar|eigenaar)"
    "|respuesta del (?:desarrollador|propietario|vendedor)|geliştirici yanıtı|satıcı yanıtı"
    "|resposta do (?:desenvolvedor|programador|proprietário|vendedor)|odpowiedź dewelopera"
    "|risposta (?:dello sviluppatore|del proprietario)|ответ (?:разработчика|владельца|продавца)"
    "|رد (?:المطور|المالك)|(?:开发者|商家|卖家|店家|客服|酒店)回复"
    "|(?:開發者|商家|賣家|店家)回[覆應]"
    "|(?:デベロッパー?|開発者|オーナー|ショップ)(?:から)?の(?:回答|返信)"
    "|(?:개발자|판매자|사장님) (?:답변|답글)"
)
_REPLY = (
    f"(?:{_STAFF})(?:['’]?s)? (?:response|reply|replied)|(?:response|reply) (?:from|by) "
    f"|{_FOREIGN_REPLY}"
)
_WROTE = "wrote|a écrit|escribió|escreveu|ha scritto|написала?|пишет|yazdı|写道|寫道|작성"
_WROTE_BEFORE_NAME = "schrieb|schreef|skrev"
_EARLIER_MAIL = (
    "(?:original|forwarded) message|ursprüngliche nachricht|message d'origine|mensaje original"
    "|mensagem original|messaggio originale|исходное сообщение|原始邮件"
    "|(?:reply|write) above this line"
)
_FROM = "from|von|de|da|van|от|发件人|差出人|보낸 사람"
_DEVICE = (
    "sent (?:from|via|with) (?:my|mail for|yahoo|outlook|gmail|samsung|proton)|get outlook for"
    "|von meinem|envoyé (?:de|depuis) mon|enviado (?:desde mi|do meu)|inviato da|发自我的"
)
_NOTICE = (
    "confidentiality notice"
    "|(?:the information (?:contained )?in )?this (?:e-?mail|message|communication)"
)
_FAREWELL = (
    "(?:(?:with )?(?:best|kind|kindest|warm|warmest|thanks and|thanks &) )?regards|best wishes"
    "|(?:yours )?(?:sincerely|faithfully)|yours truly|respectfully|(?:bien )?cordialement"
    "|(?:mit )?(?:freundlichen?|besten?|vielen?|lieben?) grü(?:ß|ss)en?|saludos(?: cordiales)?"
    "|atentamente|atenciosamente|cordiali saluti|met vriendelijke groet(?:en)?|с уважением"
)
_THANKS = "(?:many )?thanks(?: again| in advance)?|thank you|(?:all the )?best|cheers|merci|gracias"
_TRANSLATED = (
    "[(（](?:(?:translated|übersetzt|tradu[a-zçãó]+|tradotto|vertaald|переведено) [a-z ]{0,8}google"
    "|(?:von |由 ?)?google ?(?:übersetzt|翻译|提供翻译|提供翻譯|による翻訳|번역(?: 제공)?))[)）]"
)

_LINE = r"(?:^|[\n\r>]|\\n)[ \t\xa0]*"
MAY_HOLD_VOICES = (
    rf"(?i:{_REPLY}|(?:response|reply)\**:|"
    rf"(?:{_WROTE})[ \xa0]?[:：]|(?:{_WROTE_BEFORE_NAME}) |{_EARLIER_MAIL}"
    rf"|{_TRANSLATED}|{_FAREWELL}"
    rf"|{_LINE}(?:>|&gt;|(?:--+|__+) *[\n\r<\\]|(?:{_FROM}) ?[:：]|{_DEVICE}|{_NOTICE}"
    rf"|(?:{_THANKS})[,.! ]*[\n\r<\\]))"
)
"""A loose test, in Arrow's syntax, which spares most texts the exact one."""
SIGNS = ("\n", "\r", "<", "\\", ":", "：", "--", "ogl", "ds,")
"""A text with another voice has one of these. The last two are of Google and "regards,"."""

_BREAKS = r"<br ?/?>|</?(?:p|div)>|\\r|\\n|\r|&gt;|\xa0"
_RULE = r"[-–—_=*#]{3,200}+\s{0,20}+"
_GREETING = r"(?:hi|hello|hey|dear|thanks|thank you|sorry|we|we['’]re|our|apolog\w+|glad|please)\b"
_LETTER_OPENING = r"(?:hi|hello|dear|thanks? (?:you )?for|we(?: are|['’]re) (?:happy|glad|sorry))\b"
_REPLY_LABEL = (
    rf"(?:(?P<rule>(?<![-–—_=*#]){_RULE})|(?P<line>^)[ \t]{{0,20}}[*\[(]{{0,2}}"
    r"|(?<=[.!?。！？|]) ?)"
    rf"(?:(?:response|reply) (?:from|by) (?:the )?[^\n:.!?]{{2,40}}?|{_REPLY}"
    r"|(?:response|reply)(?=\*{0,2}:))"
    r"(?:[ ,(-]{1,3}(?:on )?(?:\w{3,9} )?\d[\w ,./-]{2,24}\)?)?[*\])]{0,2} ?"
    r"(?:(?P<colon>[:：]|$)|[-–] |(?<=\] ))"
)
_RESUMPTION = r"^\W{0,5}(?:edit|update|p\.? ?s|my (?:reply|response)|(?:reply|response) to)\b"
_DATE_LINE = r"(?:^ {0,20}|(?<=[.!?] ))(?:on|am|le|el|em|il|op|den|在) ?[^\n]{0,25}\d|^\d"
_ATTRIBUTION = rf"(?-i:{_WROTE}|(?:{_WROTE_BEFORE_NAME}) [^\n:]{{1,100}})(?<!\bI wrote) ?[:：]"
_MAIL_HEAD = (
    rf"(?:(?<![-_#])[-_#]{{2,200}}+[^\n\w]{{0,3}}(?:please )?(?:type your )?|^begin )"
    rf"(?:{_EARLIER_MAIL})"
    rf"|^(?:{_RULE})?(?:{_FROM}) ?[:：][^\n]{{1,200}}\n\s{{0,20}}"
    r"(?:sent|date|gesendet|datum|envoyé|enviado(?: el)?|inviato|verzonden|отправлено|发送时间"
    r"|送信日時|보낸 날짜|subject|to(?=:[^\n]*@)) ?[:：]"
)
_FOOTER = (
    rf"^[ \t]*+(?:(?:{_DEVICE})(?: ?(?:iphone|ipad|android|ios|samsung|galaxy|huawei|mobile|mail|on"
    r"|for|smartphone|phone|device|tablet|windows|blackberry|gesendet|\w?\d+\w?)){0,5}"
    r"(?:[,.] (?:please )?(?:excuse|pardon|forgive)[\w ]{1,40})?\.?[ \t]*$"
    rf"|(?:{_NOTICE})[^\n]{{0,200}}(?:confidential|privileged)(?s:.){{0,400}}?"
    r"(?:intended|addressee|recipient)(?s:.*))"
)
_SIGN_OFF = (
    rf"^[ \t]*+(?:(?P<dashes>[-_]{{2,200}}+)|(?:{_THANKS})[,.!]?"
    rf"|(?P<farewell>{_FAREWELL})[,.!]?)[ \t]*$"
    rf"|(?:^|(?<=[.!?] ))(?:{_FAREWELL}), "
)
_ORIGINAL = (
    r"[(（](?:original(?:e|text)?|texto original|avis d'origine|origineel|оригинал|原文|원문)[)）]"
)
_LONGEST_NAME, _LONGEST_SIGNATURE = 4, 10
"""In words, and in lines."""


def own_words(text: str) -> str:
    """Give a text without the words of others. What they parted is on separate lines."""
    return "\n".join(text[start:end] for start, end in own_spans(text))


def own_spans(text: str) -> list[Span]:
    """Give the stretches of a text that are its customer's."""
    if not any(map(text.__contains__, SIGNS)):
        return [(0, len(text))]
    # Every step keeps the offsets, and sees what the earlier ones cut as empty lines.
    left = lines = _compiled(_BREAKS).sub(_as_typed, text)
    others: list[Span] = []
    for find in (_replies, _mails, _translation, _footers, _signature):
        if found := list(find(left)):
            others += found
            left = "".join(_blanked(left, found))
    if not others:
        return [(0, len(text))]
    return [span for gap in _gaps(others, len(text)) if (span := _stripped(lines, *gap))]


def _replies(text: str) -> Iterator[Span]:
    """A reply runs to the end, or to where the customer takes up the word again."""
    start = 0
    while label := _compiled(_REPLY_LABEL).search(text, start):
        start = label.end()
        is_sure = None not in label.group("line", "colon") and _has_words(text, label.start())
        is_sure = is_sure and bool(_compiled(rf"\b(?:{_MAKER})|{_FOREIGN_REPLY}").search(label[0]))
        # "Seller response: quick" is the customer's mark for it.
        is_greeting = _compiled(rf"\W*{_GREETING}").match(text, start, start + 60)
        if is_sure or is_greeting or (label["rule"] and label["colon"] is not None):
            resumed = _compiled(_RESUMPTION).search(text, start)
            start = resumed.start() if resumed else len(text)
            yield label.start(), start


def _mails(text: str) -> Iterator[Span]:
    """An earlier e-mail is its lines behind ">", or else all the rest."""
    is_quoting = False
    for wrote in _compiled(_ATTRIBUTION).finditer(text):
        # "On Monday, 3 March at 9:12, Ada wrote:" starts at the nearest date, and may be wrapped.
        dates = _compiled(_DATE_LINE).finditer(text, wrote.start() - 200, wrote.start())
        starts = [at.start() for at in dates if text.count("\n", at.start(), wrote.end()) <= 1]
        start = starts[-1] if starts else text.rfind("\n", 0, wrote.start()) + 1
        if quote := _compiled(r"\s{0,20}>[^\n]*").match(text, wrote.end()):
            is_quoting = True
            yield start if starts or _has_words(text, start) else wrote.end(), quote.end()
        elif starts and _has_words(text, start) and _is_stamped(text, start, wrote.end()):
            yield start, len(text)
            break
    # Some people make lists with ">".
    for quote in _compiled(r"(?:^[ \t]*+>[^\n]*\n?)++").finditer(text):
        if is_quoting or _compiled(rf"\W*{_LETTER_OPENING}").match(quote[0]):
            yield quote.span()
    # With nothing above it, the e-mail is the customer's own, passed on.
    for head in _compiled(_MAIL_HEAD).finditer(text):
        if _has_words(_compiled(_MAIL_HEAD).sub("", text[: min(head.start(), 500)]), 500):
            yield head.start(), len(text)
            break


def _is_stamped(text: str, start: int, end: int) -> bool:
    """Tell a mail program's line from "On 3 March they wrote: no"."""
    return _compiled(r"\d:\d\d|@|\d{4}.*: *\n").search(text, start, end + 2) is not None


def _translation(text: str) -> Iterator[Span]:
    """The translation stays, wherever it stands, since it is in the language of the others."""
    if label := _compiled(_TRANSLATED).search(text):
        original = _compiled(_ORIGINAL).search(text, label.end())
        end = original.start() if original else len(text)
        yield 0 if text[label.end() : end].strip() else label.start(), label.end()
        yield end, len(text)


def _footers(text: str) -> Iterator[Span]:
    return (footer.span() for footer in _compiled(_FOOTER).finditer(text))


def _signature(text: str) -> Iterator[Span]:
    """A sign-off, a name, and the titles and addresses under it."""
    for sign_off in _compiled(_SIGN_OFF).finditer(text):
        if not _has_words(text, sign_off.start()):
            continue
        below = _compiled(r"\S[^\n]*").finditer(text, sign_off.end())
        lines = list(islice(below, _LONGEST_SIGNATURE))
        if not lines and sign_off["farewell"]:
            yield sign_off.span()
        elif sign_off["dashes"]:
            block = list(takewhile(lambda line: not _compiled(_RESUMPTION).match(line[0]), lines))
            if _is_card([line[0] for line in block], sign_off[0]):
                yield sign_off.start(), block[-1].end()
        elif lines and _is_name(lines[0][0]):
            prose = next((line for line in lines[1:] if _is_prose(line[0])), None)
            # "Thanks" may as well stand above a heading.
            is_sure = sign_off["farewell"] or "," in sign_off[0]
            if prose is None or is_sure or _compiled(_RESUMPTION).match(prose[0]):
                yield sign_off.start(), prose.start() if prose else lines[-1].end()


def _is_card(lines: list[str], dashes: str) -> bool:
    """Tell whether what stands under some dashes is a signature, and not more of the text."""
    if lines and _compiled(rf"(?:{_FAREWELL}|{_THANKS})\W*$").match(lines[0]):
        return len(lines) > 1 and _is_name(lines[1]) and not any(map(_is_prose, lines[2:]))
    if not (lines and _is_name(lines[0])):
        return False
    has_contact = any(re.search(r"\w@\w|www\.|\d{3}\W?\d{4}", line) for line in lines)
    if dashes.strip() == "--":
        return dashes == "-- " or has_contact or _starts_with_name(lines[0])
    return has_contact and not any(map(_is_prose, lines[1:]))


def _is_name(line: str) -> bool:
    words = re.split("[,|]", line)[0].split()
    if not 0 < len(words) <= _LONGEST_NAME or re.search(r"[!?:\d]", "".join(words)):
        return False
    is_capitalized = words[0][0].isupper() and words[-1][0].isupper()
    return is_capitalized or (len(words) <= 2 and _starts_with_name(line))


def _starts_with_name(line: str) -> bool:
    first = line.split()[0].rstrip(",.").lower()
    return is_given_name(first) and first not in listed("words")


def _is_prose(line: str) -> bool:
    """Tell a sentence or an item of a list from a title, a firm or an address."""
    if re.search(r"@|www\.|://|\d{3}", line) and not re.search(r"[a-z][.!?]\s*$", line):
        return False
    words = re.findall(r"[^\W\d_]{3,}", line)
    return 2 * sum(not word[0].isupper() for word in words) > len(words) or "!" in line


def _has_words(text: str, end: int) -> bool:
    return _compiled(r"\w").search(text, 0, end) is not None


def _as_typed(markup: re.Match[str]) -> str:
    """Give what a line break or a sign was before it was escaped, at the same length."""
    sign = {"&gt;": ">", "\xa0": " "}.get(markup[0], "\n")
    is_doubled = markup[0] == "\r" and markup.string.startswith("\n", markup.end())
    return " " if is_doubled else sign.rjust(len(markup[0]))


def _gaps(spans: list[Span], length: int) -> Iterator[Span]:
    done = 0
    for start, end in [*sorted(spans), (length, length)]:
        if start > done:
            yield done, start
        done = max(done, end)


def _blanked(text: str, spans: list[Span]) -> Iterator[str]:
    done = 0
    for start, end in _gaps(spans, len(text)):
        yield from ("\n" * (start - done), text[start:end])
        done = end


def _stripped(text: str, start: int, end: int) -> Span | None:
    inner = text[start:end].lstrip()
    return (end - len(inner), end - len(inner) + len(inner.rstrip())) if inner else None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)
