-- What `polarity load` takes as options, from vars. A Python model can read no var but through this.
{%- set language = var('polarity_language', none) %}
{%- set lexicon = var('polarity_lexicon', none) %}
{%- set pinned = var('polarity_model', none) %}

select
    {{ project_name != 'polarity_rules' }} as is_package,
    {{ true if var('polarity_reviews', none) else false }} as has_models,
    -- Such a run sees only some of the rows, or none, and the rest are not gone.
    {{ true if flags.EMPTY or invocation_args_dict.get('sample') else false }} as is_trial,
    {#- YAML reads Norwegian's code as false. #}
    {{ polarity_rules.text_literal('no' if language is false else language or '') }} as language,
    {% if lexicon in (none, 'vader', 'none') -%}
        {{ polarity_rules.text_literal(lexicon or '') }}
    {%- else -%}
        {{ seed_path(lexicon) }}
    {%- endif %} as lexicon,
    {% for name, seed in (('overrides', 'overrides'), ('aspects', 'aspects'), ('themes', 'theme_edits')) -%}
        {%- set theirs = var('polarity_' ~ name, none) -%}
        {{ seed_path(theirs or 'polarity_rules.' ~ seed) }} as {{ seed }},
    {% endfor -%}
    {{ polarity_rules.text_literal(var('polarity_encoder', none) or '') }} as encoder,
    {{ seed_path(pinned) if pinned else "''" }} as model
