-- The classifiers keep copies of what was learned from reviews. Drop those that name a term which
-- no review, example or word list has any longer.
create temporary table known_terms as
select term from vocabulary
union
select term from context_tokens
union
select term from lexicon
union
select unnest(string_split(phrase, ' ')) from influencers;

delete from classifier_words
where term not in (from known_terms);

delete from classifier_rules
where rule_id in (
    select rule_id from classifier_rules
    where term not in (from known_terms)
);

delete from classifier_influencers
where phrase in (
    select phrase
    from (select phrase, unnest(string_split(phrase, ' ')) as term from classifier_influencers)
    where term not in (from known_terms)
);

drop table known_terms;

-- So do the themes, which the next build then finds afresh from those that are left.
delete from statement_vectors
where review_key not in (select review_key from reviews);

delete from known_theme_terms
where theme_id not in (select theme_id from known_themes) or stems in (
    select stems
    from (select stems, unnest(string_split(stems, ' ')) as stem from known_theme_terms)
    where stem not in (select stem from vocabulary)
);

delete from vague_stems
where stem not in (select vocabulary.stem from vocabulary);

delete from settings
where name = 'themes_digest';
