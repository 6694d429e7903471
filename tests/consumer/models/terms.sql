select 'net 30' as terms, {{ rounded(2.71) }} as fee, {{ var('min_weight') }} as min_weight
