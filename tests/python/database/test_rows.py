import pyarrow as pa

from polarity_rules.database.connection import connect
from polarity_rules.database.rows import count, insert_rows


def test_a_transaction_does_not_hold_on_to_the_batches_that_it_inserted():
    with connect() as connection:
        connection.execute("create table numbers (number bigint); begin")
        before = pa.total_allocated_bytes()
        for _ in range(5):
            insert_rows(connection, "numbers", number=pa.array(range(100_000)))

        assert pa.total_allocated_bytes() - before < 800_000
        assert count(connection, "select count(*) from numbers") == 500_000
