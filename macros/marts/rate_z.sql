{#- How surely x events in n reviews are more, or fewer, than x0 in n0. Under equal rates x is
    binomial, in x + x0 trials with the chance n / (n + n0). This is the signed root of the
    likelihood ratio statistic, and exp(-z^2 / 2) bounds the one-sided p-value (Chernoff). -#}
{% macro rate_z(x, n, x0, n0) -%}
    {%- set rate = '(cast(%s + %s as double) / (%s + %s))' % (x, x0, n, n0) -%}
    {%- set half_statistic -%}
        {%- for events, size in ((x, n), (x0, n0)) -%}
            case when {{ events }} > 0 then {{ events }} * ln({{ events }} / ({{ size }} * {{ rate }})) else 0 end
            {{- '' if loop.last else ' + ' -}}
        {%- endfor -%}
    {%- endset -%}
    {{ rounded('sign(%s - %s * %s) * sqrt(2 * abs(%s))' % (x, n, rate, half_statistic)) }}
{%- endmacro %}
