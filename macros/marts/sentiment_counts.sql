{#- The columns that sum up a group of `reviews` joined to their `scores`. -#}
{% macro sentiment_counts() -%}
    count(*) as review_count,
    {%- for label in ('positive', 'negative', 'neutral', 'unknown') %}
        count(*) filter (where scores.label = '{{ label }}') as {{ label }}_texts,
    {%- endfor %}
    count(*) filter (where scores.is_mixed) as mixed_texts,
    {{ rounded(
        "count(*) filter (where scores.label = 'positive')"
        ~ " / nullif(count(*) filter (where scores.label in ('positive', 'negative')), 0)"
    ) }} as positive_share
{%- endmacro %}
