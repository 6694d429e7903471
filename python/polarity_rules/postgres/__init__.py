"""Reads reviews from PostgreSQL, and writes the public tables to it."""
