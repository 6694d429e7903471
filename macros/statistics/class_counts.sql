{#- Reviews and votes by class, over rows that have a `review_polarity` and a `vote`. -#}
{% macro class_counts() -%}
    {%- for polarity in ('positive', 'negative') -%}
        count(*) filter (where review_polarity = '{{ polarity }}') as {{ polarity }}_reviews,
        cast(
            coalesce(sum(vote) filter (where review_polarity = '{{ polarity }}'), 0) as double
        ) as {{ polarity }}_votes {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
