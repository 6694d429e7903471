-- The requests' part of the model: the cues that make a statement one, and those that unmake it.
with cues as (
    select 'request' as kind, phrase as entry, null as polarity, null as weight, role as note, null as support
    from {{ source('polarity_rules', 'request_cues') }}
)

{{ pinned_or_learned('cues', ['request']) }}
