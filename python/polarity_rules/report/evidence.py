"""The accuracy, rules and words behind the findings. Every list and text is capped."""

from collections import Counter, defaultdict
from functools import cached_property

from polarity_rules.complaints.excerpts import Quotation
from polarity_rules.complaints.findings import caveats
from polarity_rules.complaints.selection import Row, Selection
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import get_language
from polarity_rules.stars import star_sign

_MOST_RULES, _MOST_WORDS, _MOST_OTHERS = 100, 100, 50
_SHOWN_EXAMPLES = 3
_EXAMPLE_SIZE, _REVIEW_SIZE = 110, 280
_MARKED_CLUES = 5

# One short example of each of some phrases or patterns, in a review whose stars agree with it.
_EXAMPLES = """
    select {column} as subject, position, contextual_polarity, stars, text
    from clue_scores inner join chosen using (review_key)
    where {column} in $subjects and is_opinion and coalesce({sign} * contribution > 0, true)
    qualify row_number() over (
        partition by {column} order by abs(length(text) - $size), chosen.review_id, position
    ) = 1
"""


class Evidence:
    """The sections after the findings. Each row of a capped list has the uncapped `total`.

    For one product, only what its own reviews can illustrate is listed.
    """

    def __init__(self, selection: Selection) -> None:
        self._selection, self._rows = selection, selection.rows
        self.is_narrow = selection.product is not None
        self.language = get_language(read_settings(selection.connection)["language"])

    @cached_property
    def summary(self) -> Row:
        """What was read and learned."""
        return self._rows(
            """
            select
                *,
                (select count(*) from load_rejects) as reject_count,
                (select count(*) from themes) as theme_count,
                (select count(*) from request_cues) as cue_count,
                (select count(distinct product) from chosen) as product_count,
                (select count(*) from contradicting_reviews) as contradiction_count,
                (select count(*) > 0 from word_polarities where source = 'lexicon') as has_lexicon
            from learning_summary, (
                select coalesce(sum(columns('_texts')), 0)::bigint from star_sentiment
            )
            """
        )[0]

    @property
    def is_scored(self) -> bool:
        """Whether there were any words by which to tell a complaint from praise."""
        return bool(self.summary["has_lexicon"] or self.summary["learned_from"] != "nothing")

    @property
    def unsought(self) -> dict[str, str]:
        """Why some kinds of theme could not be looked for."""
        if not self.summary["theme_count"]:
            return dict.fromkeys(("complaint", "request", "praise"), caveats(self._selection)[0])
        reasons = {}
        if not self.is_scored:
            needs = "that takes good and bad ratings, or a word list for the reviews’ language."
            reasons["complaint"] = f"Complaints could not be looked for: {needs}"
            reasons["praise"] = f"Praise could not be looked for: {needs}"
        if not self.summary["cue_count"]:
            reasons["request"] = "Requests could not be looked for in the reviews’ language."
        return reasons

    @cached_property
    def accuracy(self) -> Row | None:
        """Each method's held-out balanced accuracy, if it has been measured."""
        rows = self._rows("from held_out_accuracy")
        if not rows:
            return None
        return {
            "methods": {row["method"]: row["balanced_accuracy"] for row in rows},
            "review_count": rows[0]["review_count"],
            "is_stale": rows[0]["revision"] != self.summary["revision"],
        }

    def stars(self) -> list[Row]:
        """Give the verdicts on the texts of each rating."""
        return self._rows("from star_sentiment order by stars desc nulls last")

    def rules(self, prior_polarity: str) -> list[Row]:
        """Give the best rules that weaken one polarity, each with its `slots` and `examples`."""
        rules = self._rows(
            """
            select *, count(*) over () as total from shifter_rules
            where prior_polarity = $prior
                and (not $is_narrow or rule_id in (select rule_id from rule_examples))
            order by rank limit $most
            """,
            prior=prior_polarity,
            is_narrow=self.is_narrow,
            most=_MOST_RULES,
        )
        examples = defaultdict(list)
        for example in self._rows(
            "from rule_examples where rule_id in $ids order by rank",
            ids=[rule["rule_id"] for rule in rules],
        ):
            examples[example["rule_id"]].append(example)
        return [
            self._illustrated(rule, prior_polarity, examples[rule["rule_id"]]) for rule in rules
        ]

    def intensifiers(self) -> list[Row]:
        """Give the surest contexts that strengthen a word, each with its `slots` and `examples`."""
        rules = self._with_examples("pattern", "intensifier_rules", "rank")
        return [
            self._illustrated(rule, rule["contextual_polarity"], [dict(rule)]) for rule in rules
        ]

    def phrases(self, polarity: str) -> list[Row]:
        """Give the pairs of words that add most to one polarity, each with an `excerpt`."""
        sign = 1 if polarity == "positive" else -1
        phrases = self._with_examples(
            "phrase",
            f"(from phrase_polarities where {sign} * weight > 0)",
            "abs(weight) * ln(support) desc nulls first, phrase",
        )
        for phrase in phrases:
            quotation, start = Quotation(phrase["text"], self.language), phrase["position"] - 1
            quotation.mark(start, polarity, length=2)
            phrase["excerpt"] = quotation.excerpt(_EXAMPLE_SIZE, around=start)
            typed = [text for text, mark in phrase["excerpt"] if mark]
            phrase["spelling"] = typed[0].lower() if typed else phrase["phrase"]
        return phrases

    def words(self, finding: str, polarity: str) -> list[Row]:
        """Give the surest reversed or learned words, each with an `excerpt` if it has one."""
        words = self._rows(
            """
            select words.*, reviews.stars, reviews.text
            from reviews
            right join (
                select *, count(*) over () as total from domain_words
                where finding = $finding and polarity = $polarity
                    and (not $is_narrow or example_review_id is not null)
                order by rank limit $most
            ) as words on reviews.review_id = words.example_review_id
            order by words.rank
            """,
            finding=finding,
            polarity=polarity,
            is_narrow=self.is_narrow,
            most=_MOST_WORDS,
        )
        shown: dict[int, Row] = {}
        for word in words:
            quotation = Quotation(word.pop("text") or "", self.language)
            position = word["example_position"]
            shown.setdefault(word["rank"], {**word, "excerpt": []})
            # The review may have changed since the build, and two sources may share an id.
            if quotation.word(position) == word["spelling"]:
                quotation.mark(position, polarity)
                word["excerpt"] = quotation.excerpt(_EXAMPLE_SIZE, around=position)
                if self.language.has_clitics:
                    word["spelling"] = quotation.typed(position)
                shown[word["rank"]] = word
        return list(shown.values())

    def contradictions(self, label: str) -> list[Row]:
        """Give the reviews whose text has this label most clearly, against their stars."""
        reviews = self._rows(
            """
            select *, count(*) over () as total from contradicting_reviews where label = $label
            order by rank limit $most
            """,
            label=label,
            most=_MOST_OTHERS,
        )
        quotations = {
            (row["review_id"], row["text"]): Quotation(row["text"], self.language)
            for row in reviews
        }
        for clue in self._rows(
            """
            select clue_scores.*, text from clue_scores inner join chosen using (review_key)
            where chosen.review_id in $ids and is_opinion and phrase is null
            qualify row_number() over (
                partition by review_key order by abs(contribution) desc, position
            ) <= $most
            order by position
            """,
            ids=[row["review_id"] for row in reviews],
            most=_MARKED_CLUES,
        ):
            if quotation := quotations.get((clue["review_id"], clue["text"])):
                context = quotation.context(clue["position"], clue["pattern"])
                for position in (clue["position"], *(place for _, place in context)):
                    quotation.mark(position, clue["contextual_polarity"])
        return [
            {**row, "excerpt": quotations[row["review_id"], row["text"]].excerpt(_REVIEW_SIZE)}
            for row in reviews
        ]

    def _with_examples(self, column: str, table: str, order: str) -> list[Row]:
        """Give those of a table's first rows that a chosen review illustrates."""
        rows = self._rows(
            f"select *, count(*) over () as total from {table} order by {order} limit $most",
            most=_MOST_OTHERS,
        )
        examples = {
            example["subject"]: example
            for example in self._rows(
                _EXAMPLES.format(column=column, sign=star_sign()),
                subjects=[row[column] for row in rows],
                size=_EXAMPLE_SIZE // 2,
            )
        }
        return [{**row, **examples[row[column]]} for row in rows if row[column] in examples]

    def _illustrated(self, rule: Row, polarity: str, examples: list[Row]) -> Row:
        typed: dict[str, Counter[str]] = defaultdict(Counter)
        for example in examples:
            quotation = Quotation(example["text"], self.language)
            position = example["position"]
            quotation.mark(position, polarity)
            for slot, place in quotation.context(position, example["pattern"]):
                quotation.mark(place, "context")
                typed[slot][quotation.typed(place)] += 1
            example["excerpt"] = quotation.excerpt(_EXAMPLE_SIZE, around=position)
        slots = rule["pattern"].split()
        if self.language.has_clitics:
            # A slot is then a stem, which may not be a word at all.
            slots = [typed[slot].most_common(1)[0][0] if slot in typed else slot for slot in slots]
        return {**rule, "slots": slots, "examples": examples[:_SHOWN_EXAMPLES]}
