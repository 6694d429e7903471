"""Measure the classifiers and their baselines on labelled phrases or sentences."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from polarity_rules.context.examples import Level, read_labelled
from polarity_rules.context.workspace import open_classifier
from polarity_rules.database.connection import own_schema, qualified
from polarity_rules.errors import PolarityError
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions

CLASSES = {
    "polar": ("polar", "neutral"),
    "polarity": ("positive", "negative"),
    "chained": ("positive", "negative", "neutral"),
    "subjectivity": ("subjective", "objective"),
}
_METHODS = ("always_subjective", "prior", "lists", "wt", "wt_pp", "paper", "default")

Confusion = Counter[tuple[str, str]]
"""How often each label got each prediction."""


@dataclass(frozen=True)
class ClassFigures:
    """One class's figures, in percent. None where there is nothing to divide by."""

    precision: float | None
    recall: float | None
    f: float | None


@dataclass(frozen=True)
class Figures:
    """One method's figures at one step, in percent."""

    step: str
    method: str
    count: int
    accuracy: float | None
    macro_f: float | None
    classes: dict[str, ClassFigures]


@dataclass
class Evaluation:
    """The figures of every method on one file."""

    level: Level
    sentence_count: int
    methods: list[Figures]
    overlap: int
    """How many of the sentences were also trained on."""
    notes: list[str]


def evaluate_labelled(
    database: Path, path: Path, level: Level, options: ReadOptions, progress: Progress = silent
) -> Evaluation:
    """Measure each step alone, and both in a chain."""
    progress(f"Reading {path.name}")
    sentences = read_labelled(path, level, options)
    query = files(__package__).joinpath(f"{level}_outcomes.sql").read_text("utf-8")
    confusions: defaultdict[tuple[str, str], Confusion] = defaultdict(Counter)
    with open_classifier(database, level) as classifier:
        connection = classifier.connection
        progress("Classifying")
        for _ in classifier.predict(sentences, *(["clue_labels"] if level == "clue" else [])):
            for step, method, label, predicted, times in connection.execute(query).fetchall():
                confusions[step, method][label, predicted] += times
        schema = qualified(connection, own_schema(connection))
        stored = f"select text from {schema}.context_sentences where level = ?"
        trained = {text for (text,) in connection.execute(stored, [level]).fetchall()}
        notes = classifier.annotator.language_notes([sentence.text for sentence in sentences])
    if not confusions:
        raise PolarityError(f"{path} has no labelled word of the lexicon to measure on.")

    overlap = sum(sentence.text in trained for sentence in sentences)
    if overlap:
        notes.append(
            f"{path.name} overlaps the training data: {overlap:,} of its {len(sentences):,} "
            "sentences were trained on, which flatters the figures."
        )
    methods = [
        figures(step, method, confusions[step, method])
        for step in CLASSES
        for method in _METHODS
        if (step, method) in confusions
    ]
    return Evaluation(level, len(sentences), methods, overlap, notes)


def figures(step: str, method: str, confusion: Confusion) -> Figures:
    """Work out the figures. Macro-F leaves out a class that is neither labelled nor predicted."""
    classes, scores = {}, []
    for name in CLASSES[step]:
        right = confusion[name, name]
        labelled = sum(times for (label, _), times in confusion.items() if label == name)
        called = sum(times for (_, predicted), times in confusion.items() if predicted == name)
        classes[name] = ClassFigures(
            _percent(right, called),
            _percent(right, labelled),
            _percent(2 * right, labelled + called),
        )
        if labelled + called:
            scores.append(2 * right / (labelled + called))
    total = confusion.total()
    accuracy = _percent(sum(confusion[name, name] for name in classes), total)
    return Figures(step, method, total, accuracy, _percent(sum(scores), len(scores)), classes)


def _percent(part: float, whole: int) -> float | None:
    return round(100 * part / whole, 2) if whole else None
