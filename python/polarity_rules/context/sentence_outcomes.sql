-- How often each label got each prediction.
select
    'subjectivity' as step,
    predictions.method,
    sentences.label,
    predictions.label as predicted,
    count(*) as times
from sentence_predictions as predictions
inner join context_sentences as sentences on predictions.sentence_key = sentences.sentence_key
group by all
