"""Generators, models and other helpers that several tests share."""
