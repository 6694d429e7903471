{#- The word lists as rules, at each distance that fits a window, with what each does before any review.
    A contrast word ends a negator's scope, and softens what stands before it. A request suspends a
    shifter, as in "please fix the bug". "Never been so bored" affirms in spite of its negator.
    `lists` has the columns phrase and role. -#}
{% macro listed_patterns(lists) -%}
    {#- "Not" and "lacks" take a weight halfway to its opposite, and "but" halves it. What is affirmed
        gains as much as "very" would give it. -#}
    {%- set negated, conceded, affirmed = -0.5, 0.5, 1.5 -%}
    select
        listed.role,
        case
            when effects.action = 'affirms' then listed.phrase
            when effects.side = 'before' then concat(listed.phrase, ' ', repeat('_ ', gaps.n), '*')
            else concat('* ', repeat('_ ', gaps.n), listed.phrase)
        end as pattern,
        effects.action,
        effects.polarity,
        cast(effects.multiplier as double) as multiplier
    from {{ lists }} as listed
    inner join (
        values
        ('negator', 'before', 0, 2, 'negates', null, {{ negated }}),
        ('general_shifter', 'before', 0, 2, 'negates', 'both', {{ negated }}),
        ('positive_shifter', 'before', 0, 2, 'negates', 'negative', {{ negated }}),
        ('negative_shifter', 'before', 0, 2, 'negates', 'positive', {{ negated }}),
        -- A gap here could hold a negator, as in "the bug won't go away".
        ('trailing_shifter', 'after', 0, 0, 'negates', 'both', {{ negated }}),
        ('contrast', 'after', 0, 2, 'scales', 'both', {{ conceded }}),
        ('contrast', 'before', 0, 2, 'blocks', null, 1),
        ('false_negator', 'before', 0, 2, 'blocks', null, 1),
        ('request', 'before', 1, 2, 'suspends', null, 1),
        ('affirming', null, 0, 0, 'affirms', 'both', {{ affirmed }})
    ) as effects (role, side, least_gap, most_gap, action, polarity, multiplier) on listed.role = effects.role
    inner join {{ numbers('gaps', 0, 2) }} on gaps.n between effects.least_gap and effects.most_gap
    left join {{ lists }} as adjacent
        on listed.phrase = adjacent.phrase and adjacent.role = 'adjacent'
    where
        (effects.action = 'affirms' or {{ word_count('listed.phrase') }} + gaps.n <= 3)
        and (gaps.n = 0 or adjacent.phrase is null)
{%- endmacro %}

{% macro word_count(phrase) -%}
    (length({{ phrase }}) - length(replace({{ phrase }}, ' ', '')) + 1)
{%- endmacro %}
