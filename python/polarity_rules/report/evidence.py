"""The accuracy, rules and words behind the findings. Every list and text is capped."""

from collections import Counter, defaultdict
from functools import cached_property

from polarity_rules.complaints.excerpts import Quotation, Quoter
from polarity_rules.complaints.selection import Row, Selection

_MOST_RULES = 100
_MOST_WORDS = 100
_MOST_CONTRADICTIONS = 50
_SHOWN_EXAMPLES = 3
_EXAMPLE_CHARACTERS = 110
_REVIEW_CHARACTERS = 280
_MARKED_CLUES = 5
_WEAKEST_MARKED = 0.5


class Evidence:
    """The sections of the page. Each row of a capped list has the uncapped `total`."""

    def __init__(self, selection: Selection) -> None:
        self._connection = selection.connection
        self.quoter = Quoter(selection.connection)
        self.language = self.quoter.language

    @cached_property
    def summary(self) -> Row:
        """What was read and learned."""
        return self._rows(
            """
            select
                *,
                positive_texts / nullif(positive_texts + negative_texts, 0) as positive_share,
                (select count(*) from load_rejects) as reject_count,
                (select count(*) from product_sentiment) as product_count,
                (select min(reviewed_on) from daily_sentiment) as first_day,
                (select max(reviewed_on) from daily_sentiment) as last_day,
                (select count(*) from contradicting_reviews) as contradiction_count,
                (select count(*) > 0 from word_polarities where source = 'lexicon') as has_lexicon
            from learning_summary, (
                select
                    coalesce(sum(review_count), 0)::bigint as review_count,
                    coalesce(sum(positive_texts), 0)::bigint as positive_texts,
                    coalesce(sum(negative_texts), 0)::bigint as negative_texts,
                    coalesce(sum(neutral_texts), 0)::bigint as neutral_texts,
                    coalesce(sum(unknown_texts), 0)::bigint as unknown_texts
                from star_sentiment
            )
            """
        )[0]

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
        """Give the best rules that flip one polarity, each with its `slots` and `examples`."""
        rules = self._rows(
            """
            select *, count(*) over () as total from shifter_rules where prior_polarity = ?
            order by rank limit ?
            """,
            prior_polarity,
            _MOST_RULES,
        )
        examples = defaultdict(list)
        for example in self._rows(
            "from rule_examples where rule_id in ? order by rank", [r["rule_id"] for r in rules]
        ):
            examples[example["rule_id"]].append(example)
        return [self._illustrated(rule, examples[rule["rule_id"]]) for rule in rules]

    def words(self, finding: str, polarity: str) -> list[Row]:
        """Give the most telling reversed or learned words, each with an `excerpt` if it has one."""
        words = self._rows(
            """
            select words.*, reviews.stars, reviews.text
            from reviews
            right join (
                select *, count(*) over () as total from domain_words
                where finding = ? and polarity = ? order by rank limit ?
            ) as words on reviews.review_id = words.example_review_id
            order by words.rank
            """,
            finding,
            polarity,
            _MOST_WORDS,
        )
        for word in words:
            quotation = Quotation(word["text"] or "", self.language)
            position = word["example_position"]
            word["excerpt"] = []
            # The review may have been replaced since the build.
            if quotation.word(position) == word["spelling"]:
                quotation.mark(position, polarity)
                word["excerpt"] = quotation.excerpt(_EXAMPLE_CHARACTERS, around=position)
                if self.language.has_clitics:
                    word["spelling"] = quotation.typed(position)
        return words

    def contradictions(self, label: str) -> list[Row]:
        """Give the reviews whose text has this label most clearly, against their stars."""
        reviews = self._rows(
            """
            select *, count(*) over () as total from contradicting_reviews where label = ?
            order by rank limit ?
            """,
            label,
            _MOST_CONTRADICTIONS,
        )
        quotations = {row["review_id"]: Quotation(row["text"], self.language) for row in reviews}
        for clue in self._rows(
            """
            from clue_scores where review_id in ? and abs(contribution) >= ?
            qualify row_number() over (
                partition by review_id order by abs(contribution) desc, position
            ) <= ?
            order by review_id, position
            """,
            list(quotations),
            _WEAKEST_MARKED,
            _MARKED_CLUES,
        ):
            quotation = quotations[clue["review_id"]]
            context = [place for _, place in quotation.context(clue["position"], clue["pattern"])]
            for position in (clue["position"], *context):
                quotation.mark(position, clue["contextual_polarity"])
        return [
            {**row, "excerpt": quotations[row["review_id"]].excerpt(_REVIEW_CHARACTERS)}
            for row in reviews
        ]

    def _illustrated(self, rule: Row, examples: list[Row]) -> Row:
        typed: dict[str, Counter[str]] = defaultdict(Counter)
        for example in examples:
            quotation = Quotation(example["text"], self.language)
            position = example["position"]
            quotation.mark(position, rule["prior_polarity"])
            for slot, place in quotation.context(position, example["pattern"]):
                quotation.mark(place, "context")
                typed[slot][quotation.typed(place)] += 1
            example["excerpt"] = quotation.excerpt(_EXAMPLE_CHARACTERS, around=position)
        slots = rule["pattern"].split()
        if self.language.has_clitics:
            # A slot is then a stem, which may not be a word at all.
            slots = [typed[slot].most_common(1)[0][0] if slot in typed else slot for slot in slots]
        return {**rule, "slots": slots, "examples": examples[:_SHOWN_EXAMPLES]}

    def _rows(self, query: str, *parameters: object) -> list[Row]:
        table = self._connection.sql(query, params=list(parameters)).to_arrow_table()
        return list(table.to_pylist())
