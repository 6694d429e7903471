{#- Join clues to the coded patterns that they match. Looking up each slot's word among the
    patterns' anchors takes 6 probes a clue, where trying every mask would take 33. -#}
{% macro join_matching(clues, patterns) -%}
    cross join (values (1), (2), (3), (4), (5), (6)) as probes (slot)
    inner join {{ patterns }}
        on
            probes.slot + 8 * {{ in_slot(clues ~ '.c', 'probes.slot') }}
            = {{ patterns }}.anchor_slot + 8 * {{ in_slot(patterns ~ '.c', patterns ~ '.anchor_slot') }}
            and {{ clues }}.is_positive = ({{ patterns }}.prior_polarity = 'positive')
            {%- for slot in range(1, 7) %}
                and {{ patterns }}.c{{ slot }} in (0, {{ clues }}.c{{ slot }})
            {%- endfor %}
{%- endmacro %}
