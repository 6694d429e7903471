{#- `positive_count` and `negative_count`: class_counts as if the classes were the same size.
    The number of reviews says how much evidence there is, and their votes say how it splits.
    Both are 0 when a class is missing, since nothing can then be learned. -#}
{% macro balanced_counts(counts, scales) -%}
    {%- for polarity in ('positive', 'negative') -%}
        coalesce(
            (
                {{ counts }}.positive_reviews * {{ scales }}.positive_review_scale
                + {{ counts }}.negative_reviews * {{ scales }}.negative_review_scale
            )
            * {{ counts }}.{{ polarity }}_votes * {{ scales }}.{{ polarity }}_vote_scale
            / nullif(
                {{ counts }}.positive_votes * {{ scales }}.positive_vote_scale
                + {{ counts }}.negative_votes * {{ scales }}.negative_vote_scale,
                0
            ),
            0
        ) as {{ polarity }}_count {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
