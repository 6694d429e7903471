"""Which kept columns identify people, and who counts as a review's author."""

from support import column, query, write_csv

IDENTIFYING = "select name from polarity_rules.identifying_columns"
AUTHORS = """
    select list(review_id order by review_id)
    from reviews join polarity_rules.review_authors using (review_key)
    group by author_key having count(*) > 1
"""


def load(polarity, columns, *, keep=True, count=120):
    """Load reviews with a column for each function of the row's number."""
    rows = [
        (f"r{n:03}", 1 + n % 5, f"Review {n}", *(cell(n) for cell in columns.values()))
        for n in range(count)
    ]
    kept = [part for name in columns for part in ("--keep-column", name) if keep]
    polarity("load", write_csv("a.csv", rows, ("review_id", "stars", "text", *columns)), *kept)


def test_columns_identify_people_by_contents_or_name(polarity):
    by_contents = {"q7": lambda n: f"p{n % 9}@example.com", "q8": lambda n: f"07700 900{n + 101}"}
    by_contents["q9"] = lambda n: ("Priya Rao", "Tom Okafor", "Ada Byron")[n % 3]
    names = "Customer Name|user_id|assignee|ticket.requester.name|E-Mail|Prénom|お名前|agentName"
    by_name = dict.fromkeys(names.split("|"), lambda n: f"k{n % 7}")
    names = "customer_type|store name|user_agent|phone|country|email_opt_in|agent_team|plan.name"
    others = dict.fromkeys(names.split("|"), lambda n: f"k{n % 7}") | {
        "version": lambda n: f"120.0.6099.{n}",
        "shipped": lambda n: f"2024-01-05 10:{n % 60:02}:00",
    }
    load(polarity, by_contents | by_name | others)
    assert set(column(IDENTIFYING)) == {*by_contents, *by_name}


def test_the_author_column_gives_authors_but_not_a_word_for_nobody(polarity):
    def author(n):
        return "Ada" if n < 3 else "Anonymous" if n < 9 else "Nimetön" if n < 70 else f"u{n}"

    load(polarity, {"author": author}, keep=False)
    assert query(AUTHORS) == [(["r000", "r001", "r002"],)]


def test_a_kept_column_gives_authors_unless_it_is_the_staffs(polarity):
    columns = {
        "agent_email": lambda n: f"a{n % 30}@example.com",
        "q7": lambda n: ["Ada@example.com", "ada@example.com "][n] if n < 2 else f"{n}@example.com",
    }
    load(polarity, columns)
    assert query(AUTHORS) == [(["r000", "r001"],)]

    polarity("remove", "--review", "r001")
    assert query(AUTHORS) == []
