"""Model-written reviews of a made-up music app, in which each matter has several wordings."""

import random
import shutil

import pytest

from support import run_polarity, write_csv

HEADER = ("review_id", "stars", "text", "product")
MATTERS = {
    "sign in": (
        1,
        "I can't sign in|Can't sign in to my account|It won't let me sign in|I cannot log in|"
        "Unable to sign in with my password|The sign in page fails",
    ),
    "ads": (
        2,
        "Too many ads|There are too many ads between songs|The ads are annoying|"
        "Endless annoying ads|Way too many adverts and ads",
    ),
    "crash": (
        1,
        "It keeps crashing|The player keeps crashing on launch|It crashes when I open a playlist|"
        "Constant crashes|It crashes every morning",
    ),
    "charged": (
        1,
        "I was charged twice|They charged my card twice|Charged twice for one subscription|"
        "My card got charged twice without warning",
    ),
    "dark mode": (
        4,
        "Please add a dark mode|I wish it had a dark mode|A dark mode would be nice|"
        "Could you add dark mode|I would love a dark mode",
    ),
    "sound": (
        5,
        "The sound quality is excellent|Great sound quality|I love the clear sound|"
        "Wonderful sound on my speakers",
    ),
    "lists": (
        5,
        "The playlists are brilliant|I love the curated playlists|Great playlists|"
        "The daily playlists are wonderful",
    ),
    "price": (5, "Good value for money|The price is very fair|Great value|It is worth the price"),
    "nothing": (1, "Worst app ever|This app is terrible|Awful app|I hate this app|Useless app"),
    "nothing good": (5, "Great app|I love this app|Excellent|Really good app"),
}
TAILS = (  # noqa: SIM905
    "| today| again| on my tablet| this week| at work| since Monday| at home| for days| lately|"
    " on holiday| on the bus| now"
).split("|")


def music_reviews(count, seed=0, matters=MATTERS, product="Tunewell"):
    chance = random.Random(seed)
    for number in range(count):
        stars, wordings = matters[chance.choice(sorted(matters))]
        text = chance.choice(wordings.split("|")) + chance.choice(TAILS)
        yield f"{product}-{seed}-{number}", stars, f"{text}.", product


@pytest.fixture
def more_reviews(tmp_path):
    def write(count, seed, **given):
        rows = music_reviews(count, seed, **given)
        return write_csv(tmp_path / f"more-{seed}.csv", rows, HEADER)

    return write


@pytest.fixture(scope="session")
def music(shared_dbt, tmp_path_factory):
    """Those reviews, built with the real English encoder. Tests must not change it."""
    folder = tmp_path_factory.mktemp("music")
    reviews = write_csv(folder / "reviews.csv", music_reviews(480), HEADER)
    run_polarity("build", reviews, "--db", folder / "music.duckdb", "--encoder", "auto")
    return folder / "music.duckdb"


@pytest.fixture
def music_copy(music, tmp_path):
    return shutil.copy(music, tmp_path / "polarity.duckdb")
