"""Trains the span encoder that `encoder/` runs."""
