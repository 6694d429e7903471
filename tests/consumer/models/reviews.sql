select 'ours' as owner from {{ ref('masks') }}
