import gzip
import zipfile
from itertools import islice

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.reading import ReadOptions, limits, read_reviews


def test_a_long_review_costs_only_its_row(load):
    loaded = load(f'stars,text\n5,{"é" * 100_000}\n4,"{"a" * 200_001}"\n1,ok\n')
    assert [stars for stars, _ in loaded.reviews] == [5, 1]
    assert loaded.rejects == {3: "too long: over 100,000 characters"}
    assert loaded["text"][1] is None


def test_data_that_swells_is_refused(load, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", limits.MB)
    content = b"stars,text\n" + b"5,a\n" * 8 * limits.MB
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", content)
    pq.write_table(pa.table({"text": [content]}), tmp_path / "a.parquet", compression="zstd")
    for file in (gzip.compress(content), tmp_path / "a.zip", tmp_path / "a.parquet"):
        with pytest.raises(PolarityError, match="limit on decompressed size"):
            load(file)


def test_enormous_records_and_documents_are_refused(load, monkeypatch):
    monkeypatch.setattr(limits, "MAX_RECORD_CHARACTERS", limits.MB)
    monkeypatch.setattr(limits, "MAX_DOCUMENT_CHARACTERS", limits.MB)
    with pytest.raises(PolarityError, match="line 2, is over the limit of 1 MB"):
        load("stars,text\n5," + "a" * 17 * limits.MB)
    with pytest.raises(PolarityError, match="save it as JSON lines"):
        load('[{"text": "' + "a" * limits.MB + '"}]')


def test_batches_are_bounded_and_in_order(load, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_BYTES", 10_000)
    texts = [f"{number:0100}" for number in range(1000)]
    pq.write_table(pa.table({"text": texts}), tmp_path / "a.parquet")
    for file in (tmp_path / "a.parquet", "text\n" + "\n".join(texts)):
        loaded = load(file, ratings="ignored")
        assert loaded["text"] == texts
        assert max(batch["text"].nbytes for batch in loaded.batches) <= 10_000


@pytest.mark.parametrize(
    "encoding", [{}, {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}]
)
def test_parquet_of_repeated_strings_is_refused_early(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", 8 * limits.MB)
    monkeypatch.setattr(limits, "BATCH_BYTES", limits.MB)
    table = pa.table({"text": ["good " * 4000] * 1000})
    pq.write_table(table, tmp_path / "a.parquet", compression="zstd", **encoding)
    batches = read_reviews(tmp_path / "a.parquet", ReadOptions(), "ignored").texts()
    with pytest.raises(PolarityError, match="limit on decompressed size"):
        list(islice(batches, 2))
