{#- The columns that sum up a group of `reviews` joined to their `scores`. -#}
{% macro sentiment_counts() -%}
    count(*) as review_count,
    {%- for label in ('positive', 'negative', 'unknown') %}
        count(*) filter (where scores.label = '{{ label }}') as {{ label }}_texts,
    {%- endfor %}
    {{ rounded(
        "count(*) filter (where scores.label = 'positive')"
        ~ " / nullif(count(*) filter (where scores.label != 'unknown'), 0)"
    ) }} as positive_share
{%- endmacro %}
