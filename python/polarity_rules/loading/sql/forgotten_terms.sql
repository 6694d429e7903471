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
