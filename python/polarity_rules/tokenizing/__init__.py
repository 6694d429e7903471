"""The one tokenizer: `scanner` says what a token is, and `encoder` applies it in bulk."""
