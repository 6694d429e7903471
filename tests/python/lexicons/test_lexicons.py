import gzip

import openpyxl
import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.lexicons import Entry, read_lexicon

SENTIWORDNET = """# A made-up sample
# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss
a\t00000001\t0.75\t0\tfine#1 all_right#1\tgloss
n\t00000002\t0\t0.75\tfine#2 table#9\t"gloss
n\t00000003\t0\t0\ttable#1\tgloss
\t\t\t\t#\t
"""


def normalize(entry):
    return None if " " in entry else entry.lower()


def values(lexicon):
    return {word: entry.value for word, entry in lexicon.entries.items()}


@pytest.fixture
def read(tmp_path):
    def read(content, name="lexicon.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_lexicon(str(tmp_path / name), normalize)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "word,polarity\ngood,positive\nnull,negative\nso,neutral\n",
        "My list;\n;\n Polarity ;WORD\nPositive;Good \r\nNEGATIVE;null\n".encode("utf-16"),
        "Version,2\n\nword,polarity\ngood,+1\nnull,-1\nso,0\n",
        '"good"\t"2"\n"null"\t"-2"\n',
        "good,positive\nnull,negative\n",
        "good\tanger\t0\ngood\tjoy\t1\ngood\tnegative\t0\ngood\tpositive\t1\nnull\tnegative\t1\n",
        "word,emotion,association\ngood,positive,1\nso,positive,0\nnull,negative,1\nso,joy,1\n",
        "term,category,holds\ngood,positive,1\ngood,negative,0\nnull,positive,0\nnull,negative,1\n",
        "word,polarity,is_slang\ngood,positive,0\nnull,negative,1\n",
        "word,polarity\ngood,1\nnull,-1\nfine thing,1\nso so,1\nTotal,2\n",
        "word,sentiment,value\ngood,positive,1\nnull,negative,0\n",
        "Word,Negative,Positive\ngood,0,2009\nnull,1,0\nso,-2020,0\n",
        "word;polarity\ngood;0,5\nnull;−0,5\n",
        '[{"word": "good", "polarity": 1}, {"word": "null", "polarity": -1}]',
    ],
)
def test_plain_lexicons(read, content):
    assert values(read(content)) == {"good": 0.5, "null": -0.5}


def test_a_list_of_one_polarity(read):
    assert values(read("word,polarity\ngood,1\nfine,1\n")) == {"good": 0.5, "fine": 0.5}
    assert values(read("word,polarity\nvile,-4\npoor,-2\n")) == {"vile": -1, "poor": -0.5}


def test_afinn(read):
    lexicon = read("superb\t5\nbad\t-3\nno fun\t-3\nsome kind\t0\n")
    assert (values(lexicon), lexicon.unused) == ({"superb": 1, "bad": -0.6}, 1)


def test_vaders_format(read):
    assert values(read(";)\t1.0\t0.5\t[1, 1]\r\nvile\t-4.0\t0.5\t[-4, -4]")) == {
        ";)": 0.25,
        "vile": -1,
    }


def test_mpqa(read):
    content = "".join(
        f"type={kind}subj len=1 word1={word} pos1=adj stemmed1=n priorpolarity={polarity}\n"
        for kind, word, polarity in [
            ("strong", "vile", "negative"),
            ("weak", "fine", "positive"),
            ("weak", "fine", "neutral"),
            ("weak", "brag", "both"),
        ]
    )
    assert values(read(content)) == {"vile": -0.7, "fine": 0.35}


def test_sentiwordnet_weights_senses_by_rank(read):
    lexicon = read(gzip.compress(SENTIWORDNET.encode()))
    assert (lexicon.entries, lexicon.unused) == ({"fine": Entry(0.25, "00000001-a")}, 1)


def test_nltks_sentiwordnet(tmp_path, monkeypatch):
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    with pytest.raises(PolarityError, match="downloader sentiwordnet"):
        read_lexicon("sentiwordnet", normalize)
    folder = tmp_path / "corpora/sentiwordnet"
    folder.mkdir(parents=True)
    (folder / "SentiWordNet_3.0.0.txt").write_text(SENTIWORDNET)
    assert values(read_lexicon("sentiwordnet", normalize)) == {"fine": 0.25}


def test_hu_and_lius_folder(tmp_path):
    (tmp_path / "positive-words.txt").write_text(";;;\n;Notice\n\ngood\nenvious\n")
    with pytest.raises(PolarityError, match="negative-words"):
        read_lexicon(str(tmp_path), normalize)
    (tmp_path / "negative-words.txt").write_bytes("; x\r\nnaïve\r\nenvious\r\n".encode("cp1252"))
    lexicon = read_lexicon(str(tmp_path), normalize, "cp1252")
    assert (values(lexicon), lexicon.conflicts) == ({"good": 0.5, "naïve": -0.5}, 1)


def test_nileulex(tmp_path):
    book = openpyxl.Workbook()
    rows = [["Notice"], [], ["Term", "Polarity"], ["جميل", "positive"], ["غير جيد", "compound_neg"]]
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "nile.xlsx")
    lexicon = read_lexicon(str(tmp_path / "nile.xlsx"), normalize)
    assert (values(lexicon), lexicon.unused) == ({"جميل": 0.5}, 1)


def test_duplicates_after_normalizing(read):
    lexicon = read("word,polarity\na,1\nA,0.5\na,-1\nb,1\nB,-0.25\nc,-1\nc,-0.5\n")
    assert (values(lexicon), lexicon.conflicts) == ({"a": 0.75, "c": -0.75}, 2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,polarity\ngood,yes\n", "line 2: the polarity of 'good' is 'yes'"),
        ("good\t1\nbad\tnan\n", "line 2"),
        ("word,label\nbad,0\ngood,1\n", "numbers from 0 to 1 and no negative word"),
        ("word,valence\nawful,1.5\ngreat,8.2\n", "numbers from 1.5 to 8.2"),
        ("awful\t0.05\ngreat\t0.9\n", "neutral point is unknown"),
        ("word,kind\ngood,positive\n", "no column 'polarity'"),
        ("word,polarity\n", "--lexicon none"),
        ("", "is empty"),
        (SENTIWORDNET + "a\t0004\t0.5", "line 7"),
    ],
)
def test_refusals(read, content, message):
    with pytest.raises(PolarityError, match=message):
        read(content)


def test_named_lexicons():
    assert read_lexicon("none", normalize).entries == {}
    with pytest.raises(PolarityError, match="does not exist"):
        read_lexicon("vadr", normalize)


def test_vader_and_its_emoji():
    found = values(read_lexicon("vader", normalize))
    assert found["good"] == pytest.approx(0.49, abs=0.01)
    assert found["lol"] == pytest.approx((2.9 + 1.8) / 2 / 3.9)
    assert all(0 < abs(value) <= 1 for value in found.values())
    assert all(found[emoji] > 0.3 for emoji in [*"👍❤😍😊😂", "👍🏽", ":d"])
    assert all(found[emoji] < -0.3 for emoji in "👎😡😠😢😭💩💔")
    assert not any(emoji in found for emoji in [*"🙏🔥⭐🐳💳😥👋", "d"])
