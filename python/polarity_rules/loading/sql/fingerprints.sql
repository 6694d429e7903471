-- The hashes by which an erased review is known again. Each names a way for a row to be that review.
create or replace temporary macro fingerprint(parts) as md5(to_json(parts))::uuid;

create or replace temporary macro has_id(version) as coalesce(version.id_kind != 'number', false);

create or replace temporary macro by_id(version) as if(
    has_id(version),
    fingerprint(['id', version.source_id, if(is_short_id(version.source_id), version.product, null)]),
    null
);

create or replace temporary macro by_id_and_text(version) as
if(has_id(version), fingerprint(['id and text', version.source_id, version.text_hash::text]), null);

-- Strangers write the same short text, so its other cells must agree, and ids tell two of them apart.
create or replace temporary macro by_content(version, had_id) as if(
    version.is_long,
    fingerprint(['text', version.text_hash::text]),
    fingerprint([
        'cells', had_id::text, version.text_hash::text, version.stars::text, version.product,
        version.reviewed_at::text, version.author
    ])
);
