{#- Fails for each combination of the columns that has several rows. -#}
{% test one_row_per(model, columns) %}
    select {{ columns | join(', ') }} from {{ model }}
    group by {{ columns | join(', ') }}
    having count(*) > 1
{% endtest %}
