-- Each method's figures in percent. A text weighs 1, shared between the classes as its copies are.
-- In balanced accuracy a text with no verdict earns half. The calibration error is the sum, over
-- ten bins of probability, of the gap between the positives expected and found.
with weighed as (
    select
        verdicts.step,
        verdicts.method,
        verdicts.label,
        verdicts.probability,
        sign(verdicts.score) as verdict,
        texts.positive_share as positive,
        1 - texts.positive_share as negative,
        texts.positive_share / sum(texts.positive_share) over by_method / 2 as balanced_positive,
        (1 - texts.positive_share) / sum(1 - texts.positive_share) over by_method / 2 as balanced_negative
    from verdicts
    inner join texts on verdicts.review_key = texts.review_key
    window by_method as (partition by verdicts.method)
),

bins as (
    select
        method,
        sum(balanced_positive * (1 - probability) - balanced_negative * probability) as gap
    from weighed
    group by method, least(floor(probability * 10), 9)
),

calibration as (
    select method, sum(abs(gap)) as error from bins
    group by method
),

shares as (
    select
        step,
        method,
        0.5 + sum(verdict * (balanced_positive - balanced_negative)) / 2 as balanced_accuracy,
        avg(positive) filter (verdict = 1) as positive_precision,
        sum(positive * (verdict = 1)::int) / sum(positive) as positive_recall,
        avg(negative) filter (verdict = -1) as negative_precision,
        sum(negative * (verdict = -1)::int) / sum(negative) as negative_recall,
        avg((verdict = 0)::int) as no_verdict,
        avg((label in ('neutral', 'unknown'))::int) as neutral_or_unknown,
        any_value(calibration.error) as calibration_error
    from weighed
    inner join calibration using (method)
    group by step, method
)

select
    method,
    round(100 * nullif(columns(* exclude (step, method)), 'nan'::double), 2)
from shares
order by step
