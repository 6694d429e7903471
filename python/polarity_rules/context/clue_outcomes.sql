-- How often each label got each prediction. Step 2 alone is given the clues that are truly polar.
with outcomes as (
    select
        predictions.*,
        labels.label
    from clue_predictions as predictions
    inner join clue_labels as labels
        on predictions.sentence_key = labels.sentence_key and predictions.position = labels.position
),

steps as (
    select
        'polar' as step,
        method,
        if(label = 'neutral', 'neutral', 'polar') as label,
        if(is_polar, 'polar', 'neutral') as predicted
    from outcomes
    union all
    select 'polarity' as step, method, label, polarity as predicted
    from outcomes
    where label != 'neutral'
    union all
    select 'chained' as step, method, label, contextual_polarity as predicted
    from outcomes
)

select step, method, label, predicted, count(*) as times
from steps
group by all
