{#- What the lexicon adds to a weight. Ratings show which reviews a phrase turns up in, not what
    it means: "don't like" is common in happy hotel reviews. So the lexicon keeps a say. -#}
{% macro lean(words, pulls) -%}
    {{ words }}.lexicon_weight * case
        when {{ pulls }}.placement_key is null then {{ var('polarity_lexicon_lean') }}
        when {{ pulls }}.is_negation then -{{ var('polarity_negation_lean') }} * {{ pulls }}.expected_pull
        else {{ var('polarity_lexicon_lean') }} * (1 - 2 * least({{ pulls }}.pull, 1))
    end
{%- endmacro %}
