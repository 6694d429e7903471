"""Fit the classifiers and have dbt make the contextual lexicon, all or nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from polarity_rules.context import storage
from polarity_rules.context.annotation import Annotator
from polarity_rules.context.examples import Level, Sentence, read_labelled
from polarity_rules.context.fitting import fit_step, read_examples
from polarity_rules.context.workspace import make_models
from polarity_rules.database import results
from polarity_rules.database.catalog import check_room_for_models, table_names
from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, insert_rows
from polarity_rules.database.settings import write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.loading.classifiers import FITTED_TABLES, FROZEN_MODELS, REFIT_NOTE
from polarity_rules.loading.loader import LoadOptions, LoadSummary, load
from polarity_rules.loading.publishing import editing
from polarity_rules.loading.staging import file_name
from polarity_rules.progress import Progress, silent
from polarity_rules.project import compiled
from polarity_rules.project.dbt_process import Dbt

_SHARED_MODELS = ("sentence_words", "word_pieces")
_NO_CLUES = (
    "there is no lexicon, and no word has been learned from reviews. Give --lexicon PATH, or "
    "`polarity build` rated reviews first."
)


@dataclass
class Training:
    """What was fitted."""

    loaded: LoadSummary
    labels: dict[Level, Counter[str]] = field(default_factory=dict)
    """How many examples of each label each classifier learned from."""
    rule_count: int = 0
    context_count: int = 0
    """The rows of `contextual_lexicon`, if the clue classifier filled it."""
    notes: list[str] = field(default_factory=list)


def train(
    database: Path,
    files: Mapping[Level, Path],
    options: LoadOptions,
    dbt: Dbt,
    progress: Progress = silent,
) -> Training:
    """Store these files' examples, then fit a classifier for each level that has any.

    An earlier classifier is fitted again from its stored examples, so that both always agree with
    the database's lexicon and rules.
    """
    progress("Reading the examples")
    given = {level: read_labelled(path, level, options.reading) for level, path in files.items()}
    with editing(database) as draft:
        with draft.open() as connection:
            results.require_results(connection, database)
            check_room_for_models(connection, database)
            tagging = LoadOptions(language=options.language, lexicon=options.lexicon)
            sample = [sentence.text for sentences in given.values() for sentence in sentences]
            training = Training(load(connection, draft.folder, (), tagging, progress, sample))
            if REFIT_NOTE in training.loaded.notes:
                training.loaded.notes.remove(REFIT_NOTE)
            # The SVM holds every example anyway, so the loader's limit would only refuse some.
            connection.execute("reset memory_limit")
            ((memory,),) = connection.execute("select current_setting('memory_limit')").fetchall()
            levels = _store_examples(connection, database, given)
            # No --out may then overwrite them.
            write_settings(
                connection, **{f"{level}_file": file_name(files[level]) for level in files}
            )
            _freeze_learning(connection, database, levels, training)
            progress("Tagging the examples")
            annotator = Annotator(connection)
            texts = connection.execute("select sentence_key, text from context_sentences")
            insert_rows(connection, "context_tokens", **annotator.annotate(texts.fetchall()))
            training.notes += annotator.language_notes(sample)
            make_models(connection, _SHARED_MODELS)
            for level in levels:
                progress(f"Fitting the {level} classifier")
                fit = _fit_clues if level == "clue" else _fit_sentences
                source = files.get(level, f"the last {storage.OPTIONS[level]} file")
                training.labels[level] = fit(connection, source)
            variables = results.built_with(connection, "shifter_rules")
        select = ["tag:classifier", *(["contextual_lexicon"] if "clue" in levels else [])]
        limit = {"POLARITY_MEMORY_LIMIT": memory}
        dbt.build(draft.path, select, variables, limit, progress, tests=False)
        if "clue" in levels:
            with draft.open() as connection:
                training.context_count = count(
                    connection, "select count(*) from contextual_lexicon"
                )
            if not training.labels["clue"]["neutral"]:
                training.notes.append(
                    "No clue is neutral in the examples, so none will be called so."
                )
    return training


def _store_examples(
    connection: Connection, database: Path, given: Mapping[Level, list[Sentence]]
) -> list[Level]:
    for level, sentences in given.items():
        # Sorted, so that the order of a file's rows changes no weight.
        ordered = sorted(sentences, key=lambda s: (s.text, s.label, sorted(s.spans)))
        storage.store_sentences(connection, level, ordered)
    levels = storage.stored_levels(connection)
    if not levels:
        raise PolarityError(
            f"{database} has no examples in its language. Give --phrases or --sentences."
        )
    return levels


def _freeze_learning(
    connection: Connection, database: Path, levels: list[Level], training: Training
) -> None:
    """Copy what was learned from reviews, so that no later build shifts the features."""
    for table in FITTED_TABLES:
        connection.execute(f"delete from {table}")
    if results.is_built(connection, "shifter_rules"):
        # A build that ends at the rules lacks the views between them and these models.
        steps = compiled.plan(
            FROZEN_MODELS.values(), table_names(connection) - {*FROZEN_MODELS.values()}
        )
        read = {table for model in steps for table in compiled.parents(model)} - steps.keys()
        chain = ", ".join(f"{model} as ({query})" for model, query in steps.items())
        try:
            training.notes += results.check(connection, database, *sorted(read))
        except PolarityError as unusable:
            training.notes.append(f"No mined rule or learned word was used. {unusable}")
        else:
            for table, model in FROZEN_MODELS.items():
                connection.execute(f"insert into {table} by name with {chain} from {model}")
    training.rule_count = count(connection, "select count(distinct rule_id) from classifier_rules")
    if not any(
        count(connection, f"select count(*) from {t}") for t in ("lexicon", "classifier_words")
    ):
        if "clue" in levels:
            raise PolarityError(f"The phrases have no clues: {_NO_CLUES}")
        training.notes.append(f"The polarity features are all 0: {_NO_CLUES}")


def _fit_clues(connection: Connection, source: object) -> Counter[str]:
    make_models(connection, ["clue_labels"], _SHARED_MODELS)
    # As a table, it would take several times the memory of its matrix.
    connection.execute(f"create temporary view clue_vectors as {compiled.sql('clue_vectors')}")
    examples = read_examples(connection, "clue_vectors", "clue_labels", "sentence_key, position")
    for label in ("positive", "negative"):
        if label not in examples.labels:
            raise PolarityError(
                f"{source}: none of its {len(examples.labels):,} clues is labelled {label}. "
                "Training needs words of the lexicon in both positive and negative spans."
            )
    is_polar = examples.labels != "neutral"
    fit_step(connection, "polar", examples, is_polar)
    labels = examples.labels
    examples = examples._replace(matrix=examples.matrix[is_polar], labels=labels[is_polar])
    fit_step(connection, "polarity", examples, examples.labels == "positive")
    return Counter(labels)


def _fit_sentences(connection: Connection, source: object) -> Counter[str]:
    make_models(connection, ["sentence_vectors"], _SHARED_MODELS)
    examples = read_examples(connection, "sentence_vectors", "context_sentences", "sentence_key")
    for label in ("subjective", "objective"):
        if label not in examples.labels:
            raise PolarityError(f"{source}: no sentence is {label}. Training needs both labels.")
    if "nouns" not in examples.features:
        raise PolarityError(f"{source}: no sentence has a word in it.")
    fit_step(connection, "subjectivity", examples, examples.labels == "subjective")
    return Counter(examples.labels)
