"""Reviews whose truth is known: each is rated by one word, as a planted context changes it."""

import random
from typing import NamedTuple

HEADER = ("stars", "text", "product")


class Grammar(NamedTuple):
    """Words apart by spaces. A context's `*` is the word, `_` a filler, and `~` its opposite."""

    positive: str
    negative: str
    filler: str
    contexts: dict[str, tuple[int, float]]
    """How often each is used, and how often the rating then agrees with the word."""
    space: str = " "


# No word list has these contexts' words. The topic `online` blurs the words on both its sides.
ENGLISH = Grammar(
    "great lovely excellent nice perfect good wonderful beautiful pleasant brilliant happy roomy",
    "awful terrible poor ugly bad horrible nasty useless annoying disgusting sad leaky",
    "the kettle lid was it a box handle is cable shelf this",
    {
        "*": (60, 0.92),
        "formerly *": (5, 0.08),
        "* supposedly": (5, 0.08),
        "partly *": (10, 0.63),
        "downright *": (12, 0.985),
        "~ meanwhile _ _ _ *": (3, 0.95),
        "~ _ meanwhile _ _ _ *": (3, 0.95),
        "online *": (3, 0.5),
        "* online": (3, 0.5),
    },
)
GERMAN = Grammar(
    "gut schön toll spannend bequem schnell sauber freundlich lecker stabil günstig praktisch",
    "schlecht hässlich langweilig laut langsam schmutzig teuer kaputt billig öde schwach mies",
    "das Buch ist die Geschichte war und der Film wurde heute Gerät",
    {"*": (70, 0.9), "nicht *": (12, 0.08), "sehr *": (18, 0.98)},
)
# "Pas" negates on both sides, and "très" is mild but is seldom used without an opinion.
FRENCH = Grammar(
    "pratique fiable génial utile rapide précis agréable efficace solide clair parfait superbe",
    "nul lent inutile cher horrible pénible bruyant fragile laid décevant sale médiocre",
    "le la une des dans pour avec cette elle nous sur montre appli écran",
    {"*": (70, 0.86), "pas *": (8, 0.3), "* pas": (8, 0.3), "très *": (14, 0.93)},
)
CHINESE = Grammar(
    "满意 喜欢 漂亮 舒服 干净 方便 新鲜 便宜 清楚 流畅 热情 实用",
    "失望 讨厌 难看 糟糕 麻烦 粗糙 模糊 后悔 生气 恶心 破旧 昂贵",
    "这个 酒店 房间 我们 觉得 手机 今天 东西 服务 已经 衣服 时候",
    {"*": (70, 0.9), "不 *": (12, 0.08), "非常 *": (18, 0.98)},
    space="",
)


def reviews(grammar, count, seed=0):
    """Give pairs of stars and text, about half of them positive."""
    chance = random.Random(seed)
    filler = grammar.filler.split()
    uses = [use for use, _ in grammar.contexts.values()]
    for context in chance.choices(list(grammar.contexts), uses, k=count):
        is_positive = chance.random() < 0.5
        sides = (grammar.negative.split(), grammar.positive.split())
        choices = {"*": sides[is_positive], "~": sides[not is_positive], "_": filler}
        words = [chance.choice(choices.get(slot, [slot])) for slot in context.split()]
        agrees = chance.random() < grammar.contexts[context][1]
        text = grammar.space.join([*chance.sample(filler, 3), *words, *chance.sample(filler, 2)])
        yield 5 if is_positive == agrees else 1, text


def english_reviews():
    """Give rows of `HEADER`, where some words that say nothing go only with one rating."""
    asides = {
        1: ["is Hindu", "a black screen", "code 404", "Candy Crush", "null", "🦨", "invoice"],
        5: ["a woman", "https://example.com/zebra", "www.example.com", "1999", "=)", "🦄"],
    }
    chance = random.Random(1)
    for stars, text in reviews(ENGLISH, 7000):
        aside = chance.choice(asides[stars]) if chance.random() < 0.1 else ""
        product = "Candy Crush" if aside == "Candy Crush" else "Great Kettle"
        yield stars, f"{text}. {aside}".strip(), product
    # Often said, but in two different texts.
    yield from [(1, "quokka wombat " * 5, "Great Kettle"), (1, "a quokka wombat", "Lid")] * 20
