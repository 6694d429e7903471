#!/usr/bin/env bash
# Makes the files in this folder with release 0.1, which is commit a0dae24.
# Usage: make.sh CHECKOUT, with that release's `polarity` and `dbt` on the PATH.
set -euo pipefail
checkout=$(realpath "$1") here=$(dirname "$(realpath "$0")") work=/tmp/format_1
sql() { python -c 'import duckdb, sys; duckdb.connect(sys.argv[1]).execute(sys.argv[2])' "$@"; }
mkdir "$work"
trap 'rm -r "$work"' EXIT
cd "$work"
cp "$checkout"/examples/{reviews,phrases,sentences}.csv .
cat > first.csv <<'END'
review_id,stars,text,country
own-a,5,"Lovely, and it arrived early",DE
own-b,1,It leaked on the first day,FR
END
cat > edits.csv <<'END'
review_id,stars,text,country
own-b,4,"Replaced, and now fine",FR
END
cat > no_ids.csv <<'END'
date,stars,text
01/02/2024,1,"Awful. Call Zebedee Quillfeather on 07700900123"
02/02/2024,5,Good
03/02/2024,4,
END
printf 'word,polarity\ngood,1\nlovely,1\nawful,-1\n' > lexicon.csv
printf 'action,entry,polarity,reason\nforce,leaked,negative,A test\n' > overrides.csv

polarity load first.csv edits.csv --keep-column country --lexicon lexicon.csv --db loaded.duckdb

polarity load first.csv edits.csv --keep-column country --db built.duckdb
polarity build reviews.csv no_ids.csv --overrides overrides.csv --min-weight 5 --db built.duckdb
polarity train --phrases phrases.csv --sentences sentences.csv --db built.duckdb
polarity classify phrases.csv --level clue --out classified_clues.csv --db built.duckdb
polarity classify sentences.csv --level sentence --out classified_sentences.csv --db built.duckdb
sql built.duckdb "create table notes as select 'mine' as note; comment on table notes is 'Mine';
    create view mean_score as select avg(score) from review_scores; create macro twice(x) as 2 * x"

cp -r "$checkout"/tests/consumer .
printf 'packages:\n  - local: %s\n' "$checkout" > consumer/packages.yml
(
    cd consumer
    sql warehouse.duckdb "create table feedback as from '../reviews.csv' limit 200"
    dbt deps
    polarity load warehouse.duckdb --table feedback --db warehouse.duckdb --as-package
    dbt build
    mv warehouse.duckdb ../package.duckdb
)
for file in {loaded,built,package}.duckdb classified_{clues,sentences}.csv; do
    xz -9 < "$file" > "$here/$file.xz"
done
