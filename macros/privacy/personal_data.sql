{#- The patterns of `masked`, for SQL and Python alike. They keep to what RE2, Java and Python share.
    `suspect` finds an e-mail address, an IBAN or seven digits or more, with any word that says what
    they count. It is personal data unless all of it matches `harmless`. -#}
{% macro personal_data(part) -%}
    {%- set digit = '\\p{Nd}' -%}
    {%- set letter = 'a-z0-9À-ÖØ-öø-ɏЀ-ӿ' -%}
    {#- The engines disagree on where a word ends, and RE2 cannot look around. So a match takes its neighbour in. #}
    {%- set edge = '[^' ~ letter ~ digit ~ ']' -%}
    {%- set start, end = '(?:^|' ~ edge ~ ')', '(?:' ~ edge ~ '|$)' -%}
    {%- set space = '[ \u00a0\u202f\u3000]' -%}
    {%- set dash = '[-‐‑‒–−－ー]' -%}

    {#- People break up an address to get it past a filter. #}
    {%- set mailer = '(?:gmail|hotmail|icloud|outlook|yahoo)' -%}
    {%- set email = edge ~ '?[' ~ letter ~ "][" ~ letter ~ "._%+'-]{0,63}(?:(?:[@＠]| ?[\\[(]at[\\])] ?)"
        ~ '(?:[' ~ letter ~ '-]{1,63}(?:\\.| ?[\\[(]dot[\\])] ?)){1,4}[a-zа-я]{2,24}'
        ~ '| ?@ ?' ~ mailer ~ ' ?\\. ?com|@' ~ mailer ~ ')' -%}
    {%- set iban = start ~ '[a-z]{2}[0-9]{2} ?[a-z0-9]{4} ?[0-9]{4}(?: ?[a-z]{0,2}[0-9][a-z0-9]{0,3}){1,8}' -%}
    {%- set joint = space ~ '{0,2}(?:' ~ dash ~ space ~ '?)?|[./．]|[)）]' ~ space ~ '?' ~ dash ~ '?|' ~ space ~ '?[(（]' -%}
    {%- set digits = '(?:[+＋] ?)?' ~ digit ~ '(?:(?:' ~ joint ~ ')' ~ digit ~ '){6,40}' -%}

    {%- set codes = 'usd|eur|gbp|inr|idr|vnd|krw|jpy|cop|clp|huf|rub|tl|rp|rs' -%}
    {%- set currency = '(?:\\p{Sc}|' ~ start ~ '(?:' ~ codes ~ ')\\.?) ?' -%}
    {%- set unit = ' ?(?:[\\p{Sc}%원円元₫]|đồng|руб|تومان|ريال|(?:' ~ codes
        ~ '|dollars?|euros?|pesos|rupees|rupiah|won|yen|km|miles|steps|points|coins|views|bytes)' ~ end ~ ')' -%}
    {%- set label = start ~ '(?:0x|v|(?:version|build|error|error code):? )' -%}

    {%- set thousands = digit ~ '{1,3}(?:(?:\\.|' ~ space ~ ')' ~ digit ~ '{3})' -%}
    {%- set amount = '(?:' ~ digit ~ '{1,9}|' ~ thousands ~ '+)(?:\\.' ~ digit ~ '{1,2})?' -%}
    {%- set amounts = amount ~ '(?: ?' ~ dash ~ ' ?' ~ amount ~ ')?' -%}
    {%- set short, year = digit ~ '{1,2}', '(?:19|20)[0-9]{2}' -%}
    {%- set date = '(?:' ~ short ~ '[./-]' ~ short ~ '[./-]' ~ digit ~ '{2,4}|'
        ~ digit ~ '{4}[./-]' ~ short ~ '[./-]' ~ short ~ '|' ~ short ~ '[./]' ~ short ~ ')' -%}
    {%- set figure = '(?:' ~ [
        date ~ '(?: ?' ~ dash ~ ' ?' ~ date ~ ')?',
        short ~ ' ?' ~ dash ~ ' ?' ~ short ~ ' ' ~ year,
        year ~ '(?:[-–/]' ~ year ~ ')*',
        year ~ '(?:0[1-9]|1[0-2])[0-3][0-9]',
        '(?:[1-9][0-9]{0,2}|0|' ~ year ~ ')\\.' ~ short ~ '(?:\\.[0-9]{1,10}){0,2}',
        '[0-9]{1,3}\\.(?:[0-9]|' ~ year ~ ')(?:\\.[0-9]{1,10}){1,4}',
        digit ~ '\\.' ~ digit ~ '+|' ~ digit ~ '{1,6}\\.' ~ short,
        '[1-9][0-9]{0,4}000|' ~ thousands ~ '{1,2}(?:\\.|' ~ space ~ ')000|10+',
        '[1-9][0-9]{0,4}0 ?[-–/] ?[1-9][0-9]{0,3}00',
    ] | join('|') ~ ')' -%}
    {#- Figures may stand side by side, as a date and its hour do. Laughter is 55555 or 66666. -#}
    {%- set figures = '(?:' ~ digit ~ '{1,3} )?' ~ figure ~ '(?:(?: +| - )' ~ figure ~ ')*(?:(?: +| - )' ~ short ~ ')?' -%}
    {%- set laughter = '1+|5+|6+|23+|8+|9+|0+' -%}

    {{- {
        'suspect': '(?i)(' ~ email ~ '|' ~ iban ~ '|(?:' ~ currency ~ '|' ~ label ~ ')?' ~ digits ~ '(?:' ~ unit ~ ')?)',
        'harmless': '(?i)^(?:' ~ currency ~ amounts ~ '(?:' ~ unit ~ ')?|' ~ amounts ~ unit ~ '|' ~ label ~ '[0-9.]+|'
            ~ '(?:' ~ currency ~ '|' ~ label ~ ')?(?:' ~ figures ~ '|' ~ laughter ~ ')(?:' ~ unit ~ ')?)$',
        'hidden': '(?i)[' ~ letter ~ digit ~ ']',
    }[part] -}}
{%- endmacro %}
