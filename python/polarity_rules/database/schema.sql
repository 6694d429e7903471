-- The tables that Python writes and dbt reads. models/staging/sources.yml documents them.
-- A change here needs a new FORMAT_VERSION and a migration.

create table reviews (
    review_id text not null,
    stars integer,
    text text not null,
    product text,
    reviewed_at timestamp,
    source_id text,
    extra text,
    review_key bigint not null,
    source text
);

create table review_attributes (
    review_id text not null,
    name text not null,
    value text not null,
    review_key bigint not null
);

create table review_history (
    review_id text not null,
    stars integer,
    text text not null,
    product text,
    reviewed_at timestamp,
    source_id text,
    extra text,
    review_key bigint not null,
    source text,
    file text not null
);

create table load_rejects (
    file text not null,
    line bigint,
    reason text not null
);

create table held_out_accuracy (
    method text not null,
    balanced_accuracy double,
    positive_precision double,
    positive_recall double,
    negative_precision double,
    negative_recall double,
    no_verdict double,
    review_count bigint not null,
    revision integer not null,
    neutral_or_unknown double,
    calibration_error double
);

create table polarity_rules.settings (
    name text not null,
    value text not null
);

-- One row per table or view that dbt built. Its hooks write this, and stamps.py explains it.
create table polarity_rules.build_stamps (
    model text not null,
    schema_name text not null,
    revision integer not null,
    project text,
    variables text not null
);

create table polarity_rules.review_tokens (
    review_key bigint not null,
    text_key bigint not null,
    tokens integer[],
    terms integer[] not null,
    breaks tinyint[] not null,
    clause_lengths tinyint[] not null,
    part_ends integer[] not null,
    passage_starts integer[] not null,
    passage_links tinyint[] not null,
    question_ends integer[] not null
);

-- One row per time that a file was loaded, while any version was last seen then.
create table polarity_rules.loads (
    load_key integer not null,
    file text not null,
    digest text
);

-- One row per version of a review that a file gave. `reviews` and `review_history` are derived
-- from these, and hold their texts.
create table polarity_rules.review_versions (
    version_key bigint not null,
    review_key bigint not null,
    -- Where it was last seen.
    load_key integer not null,
    row_index bigint not null,
    -- Rises with the time at which its text and rating were first given.
    precedence bigint not null,
    source_id text,
    -- What the id is worth: named (by --id-column), own, plain, number, or null for nothing.
    id_kind text,
    stars integer,
    product text,
    reviewed_at timestamp,
    revised_at timestamp,
    author text,
    extra text,
    text_hash uuid not null,
    is_long boolean not null,
    has_current_text boolean not null,
    -- Whether its own file has since said otherwise.
    is_corrected boolean not null
);

create table polarity_rules.vocabulary (
    code integer not null,
    word text not null,
    term text not null,
    term_code integer not null,
    prior_polarity text,
    part_of_speech text,
    stem text not null
);

create table polarity_rules.trimmed_texts (
    review_key bigint not null,
    text text not null
);

create table polarity_rules.review_authors (
    review_key bigint not null,
    author_key bigint not null
);

create table polarity_rules.identifying_columns (
    name text not null
);

create table polarity_rules.person_names (
    term text not null
);

-- What `remove --review` erased, as hashes by which a later load knows it again.
create table polarity_rules.erased_reviews (
    erasure_key uuid not null,
    fingerprint uuid not null
);

create table polarity_rules.product_terms (
    product text not null,
    position integer not null,
    term text not null
);

create table polarity_rules.lexicon (
    word text not null,
    term text not null,
    value double not null,
    sense text
);

create table polarity_rules.influencers (
    phrase text not null,
    role text not null
);

create table polarity_rules.stored_overrides (
    action text not null,
    entry text not null,
    polarity text,
    reason text not null
);

create table polarity_rules.pinned_model (
    kind text not null,
    entry text not null,
    polarity text,
    weight double,
    note text,
    support bigint
);

create table polarity_rules.seed_overrides as
select * from polarity_rules.stored_overrides
where false;

create table polarity_rules.stored_aspects (
    action text not null,
    entry text not null,
    aspect text,
    reason text not null,
    aspect_entry text
);

create table polarity_rules.seed_aspects as
select * from polarity_rules.stored_aspects
where false;

create table polarity_rules.aspect_lists (
    term text not null,
    stem text,
    role text not null
);

-- Themes. models/themes/sources.yml documents those that models read.

create table polarity_rules.request_cues (
    phrase text not null,
    role text not null
);

create table polarity_rules.known_themes (
    theme_id text not null,
    learned_name text not null,
    kind text,
    is_added boolean not null,
    least_similarity double not null,
    support bigint not null,
    theme text,
    merged_into text
);

create table polarity_rules.known_theme_terms (
    theme_id text not null,
    stems text not null,
    weight double not null
);

create table polarity_rules.vague_stems (
    stem text not null
);

-- The encoder's vectors of the last sample, so that the next build encodes only what is new.
create table polarity_rules.statement_vectors (
    wording_key blob not null,
    review_key bigint not null,
    vector blob not null
);

create table polarity_rules.stored_theme_edits (
    action text not null,
    entry text not null,
    theme text,
    kind text,
    reason text
);

create table polarity_rules.seed_theme_edits as
select * from polarity_rules.stored_theme_edits
where false;

-- The second paper's tables. models/context/sources.yml documents them.

create table polarity_rules.context_sentences (
    sentence_key bigint not null,
    level text not null,
    text text not null,
    label text
);

create table polarity_rules.context_spans (
    sentence_key bigint not null,
    span_start integer not null,
    span_end integer not null,
    label text not null
);

create table polarity_rules.context_tokens (
    sentence_key bigint not null,
    position integer not null,
    span_start integer not null,
    span_end integer not null,
    break_before integer not null,
    word text not null,
    term text not null,
    stem text not null,
    sense text,
    lexicon_value double,
    part_of_speech text not null,
    is_entity boolean not null,
    has_connector boolean not null
);

create table polarity_rules.classifier_words (
    term text not null,
    prior_polarity text not null
);

create table polarity_rules.classifier_rules (
    rule_id text not null,
    prior_polarity text not null,
    kind text not null,
    distance integer not null,
    term text not null,
    slot_count integer not null
);

create table polarity_rules.classifier_influencers (
    phrase text not null,
    role text not null,
    side text not null
);

create table polarity_rules.classifier_weights (
    step text not null,
    method text not null,
    feature text not null,
    value text not null,
    weight double not null
);
