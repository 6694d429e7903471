"""Write the dbt sources: reviews, their tokens, the tagged vocabulary and the word lists."""
