"""Crest Quest as plain values."""
