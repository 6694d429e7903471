{#- A text with an x for each letter and digit of its e-mail addresses and its phone, card and account
    numbers. Its length stays, so offsets hold. Mask before cutting: half a number is not recognized. -#}
{% macro masked(text) -%}
    {%- set suspect = polarity_rules.personal_data('suspect') -%}
    {%- set harmless = polarity_rules.personal_data('harmless') -%}
    {{- polarity_rules.hide_matches(text, suspect, harmless, polarity_rules.personal_data('hidden')) -}}
{%- endmacro %}
