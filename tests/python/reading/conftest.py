import pytest

from polarity_rules.reading import REVIEW_SCHEMA, ReadOptions, read_reviews


class Loaded:
    def __init__(self, file):
        self.file = file
        self.batches = list(file)
        assert all(batch.schema == REVIEW_SCHEMA for batch in self.batches)
        self.rows = [row for batch in self.batches for row in batch.to_pylist()]
        self.reviews = [(r["stars"], r["text"]) for r in self.rows if not r["reject_reason"]]
        self.rejects = {r["line"]: r["reject_reason"] for r in self.rows if r["reject_reason"]}
        self.notes = "\n".join(file.notes)

    def __getitem__(self, column):
        return [row[column] for row in self.rows]


@pytest.fixture
def save(tmp_path):
    def save(content, name="reviews.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def load(save):
    """Read a path, or a file with the content given."""

    def load(content, name="reviews.csv", ratings="required", **options):
        path = save(content, name) if isinstance(content, str | bytes) else content
        return Loaded(read_reviews(path, ReadOptions(**options), ratings))

    return load
