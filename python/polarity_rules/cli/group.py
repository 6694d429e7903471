"""The group that every command joins."""

import click


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="polarity-rules")
def polarity() -> None:
    """Learn from star ratings which contexts flip a sentiment word, and score text with them.

    \b
      polarity build reviews.csv
      polarity rules
      polarity explain "It used to be great"
    """
