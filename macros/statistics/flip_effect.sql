{#- How much higher the log-odds of discordance are than expected, shrunk toward no change. -#}
{% macro flip_effect(support, flips, expected) -%}
    {%- set expected_odds = 'ln(' ~ expected ~ ' / (' ~ support ~ ' - ' ~ expected ~ '))' -%}
    {{ shrunk_log_odds(flips, support ~ ' - ' ~ flips, expected_odds, var('polarity_rule_reviews')) }}
    - {{ expected_odds }}
{%- endmacro %}
