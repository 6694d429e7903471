-- Each statement that has a kind, with the best of the themes that it is similar enough to.
--   similarity = the sum of the theme's weights for its words and pairs / sqrt(its length + 2),
-- which estimates the cosine that the encoder would give. The best theme has the highest
--   blend = similarity + `context` * the mean similarity of its review's other statements,
-- which gains at most `most_gain` times the similarity, so that a second complaint is not swallowed.
-- Praise and the rest are kept apart. A statement with no kind yet takes its theme's.
{#- A short review's strongest statement says why it was written, so its blend may stand for its
    similarity, unless it has a margin.
    A weaker or doubtful one often only mentions things, and must pass its theme's least similarity by a
    margin, which grows with the logarithm of its place among them. A long review has no first place,
    since its strongest words are often a verdict on the whole. A mild statement may be no complaint, so
    its margin gains a share of the model's doubt: nothing at a plain complaint's score, and `by_mildness`
    at 0. A request or a question is doubted only under a complaint's theme.
    A request's theme shares its subject with many complaints, and its verbs with every request. So it
    has a margin of its own, which is wide for a statement with no cue that it asks for anything. #}
{%- set context, most_gain = 0.6, 2 %}
{%- set by_place, most_margin, by_mildness = 0.28, 0.55, 0.6 %}
{%- set if_asking, if_not_asking, longest_verdict = 0.3, 0.5, 12 %}

with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

statements as (
    select * from {{ ref('polarity_rules', 'statement_kinds') }}
    where {{ in_batch() }}
),

weights as (
    select * from {{ ref('polarity_rules', 'coded_theme_terms') }}
),

themes as (
    select * from {{ ref('polarity_rules', 'coded_themes') }}
),

vague as (
    select * from {{ ref('polarity_rules', 'coded_vague_terms') }}
),

settings as (
    select * from {{ ref('polarity_rules', 'theme_settings') }}
),

wordings as (
    select
        statements.review_key,
        statements.position as first_position,
        statements.length,
        cast(round(1000 / sqrt(statements.length + 2)) as int) as scale,
        coalesce(statements.kind = 'praise', false) as is_praise,
        {{ items_from('tokens.terms', 'statements.position', 'statements.length') }} as terms
    from tokens
    inner join statements on tokens.review_key = statements.review_key
),

short_wordings as (
    select * from wordings
    where length <= {{ longest_verdict }}
),

-- A bare verdict, such as "worst app ever", is about no theme.
verdicts as (
    select positions.review_key, positions.first_position as position
    from ({{ token_positions('short_wordings') }}) as positions
    left join vague on positions.code = vague.term_code
    group by positions.review_key, positions.first_position
    having count(vague.term_code) = count(*)
),

-- Each token as a word, and as the end of a pair. Whole numbers add up the same in any order.
features as (
    select
        positions.review_key,
        positions.first_position,
        positions.is_praise,
        positions.scale,
        positions.code,
        case
            when sizes.n = 1 then 0
            else nullif({{ element('positions.terms', 'positions.position - 1') }}, 0)
        end as previous_code
    from ({{ token_positions('wordings') }}) as positions
    cross join {{ numbers('sizes', 1, 2) }}
),

fits as (
    select
        features.review_key,
        features.first_position,
        weights.theme_key,
        sum(weights.points * features.scale) as points
    from features
    inner join weights
        on
            features.code = weights.term_code
            and features.previous_code = weights.previous_code
            and features.is_praise = weights.is_praise
    group by features.review_key, features.first_position, weights.theme_key
),

-- A bare verdict has no place among its review's statements, and so no theme.
telling as (
    select statements.* from statements
    anti join verdicts
        on statements.review_key = verdicts.review_key and statements.position = verdicts.position
),

-- What only tells what happened is doubtful too, if it leans to praise or stands beside a plainer complaint.
company as (
    select
        review_key,
        position,
        is_doubtful or (kind is null and score > least(
            0, min(case when kind is not null then score end) over (partition by review_key)
        )) as is_doubtful,
        least(score, 0) as complaint_score,
        coalesce(kind, 'complaint') = 'complaint' as may_complain,
        coalesce(kind = 'request', false) as is_request,
        greatest(
            row_number() over (
                partition by review_key, coalesce(kind = 'praise', false)
                order by case when kind = 'praise' then -score else score end, position
            ),
            case when is_in_long_review then 2 else 1 end
        ) as place,
        greatest(count(*) over (partition by review_key, coalesce(kind = 'praise', false)) - 1, 1) as others
    from telling
),

margins as (
    select
        company.review_key,
        company.position,
        company.others,
        company.may_complain,
        least(
            {{ by_place }}e0 * ln(company.place) + settings.doubt * cast(company.is_doubtful as int),
            {{ most_margin }}
        ) as margin,
        {{ by_mildness }}e0 * settings.doubt
        * greatest(coalesce(1 - company.complaint_score / nullif(settings.plain_score, 0), 0), 0) as mildness,
        case when company.is_request then {{ if_asking }} else {{ if_not_asking }} end as request_margin
    from company
    cross join settings
),

measured as (
    select
        fits.*,
        margins.others,
        themes.least_similarity,
        margins.margin
        + case when margins.may_complain or themes.kind = 'complaint' then margins.mildness else 0 end
        + case when themes.kind = 'request' then margins.request_margin else 0 end as margin
    from fits
    inner join themes on fits.theme_key = themes.theme_key
    inner join margins on fits.review_key = margins.review_key and fits.first_position = margins.position
),

-- Most fits are too slight for any context to raise them enough, and count for nothing.
candidates as (
    select * from measured
    where (1 + {{ most_gain }}) * points / 1e6 >= least_similarity + margin
),

totals as (
    select review_key, theme_key, sum(points) as all_points
    from candidates
    group by review_key, theme_key
),

blends as (
    select
        candidates.*,
        (candidates.points + least(
            {{ context }}e0 * (totals.all_points - candidates.points) / candidates.others,
            {{ most_gain }} * candidates.points
        )) / 1e6 as blend
    from candidates
    inner join totals on candidates.review_key = totals.review_key and candidates.theme_key = totals.theme_key
),

best as (
    select blends.*, themes.theme_id, themes.kind
    from blends
    inner join themes on blends.theme_key = themes.theme_key
    where
        case when blends.margin = 0 then blends.blend else blends.points / 1e6 end
        >= blends.least_similarity + blends.margin
    qualify row_number() over (
        partition by blends.review_key, blends.first_position order by blends.blend desc, blends.theme_key asc
    ) = 1
),

themed as (
    select
        statements.review_key,
        statements.position,
        statements.length,
        coalesce(statements.kind, best.kind) as kind,
        statements.score,
        best.theme_id,
        case when best.theme_id is not null then {{ rounded('best.points / 1e6') }} end as similarity,
        verdicts.review_key is not null as is_verdict
    from statements
    left join verdicts
        on statements.review_key = verdicts.review_key and statements.position = verdicts.position
    left join best
        on statements.review_key = best.review_key and statements.position = best.first_position
),

-- Beside a complaint that says what is wrong, a bare one is only its verdict.
explained as (
    select distinct review_key from themed
    where theme_id is not null and kind is distinct from 'praise'
)

select review_key, position, length, kind, score, theme_id, similarity
from themed
where
    coalesce(kind, theme_id) is not null
    and not (is_verdict and kind = 'complaint' and review_key in (select explained.review_key from explained))
{{ in_order() }}
