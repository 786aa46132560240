"""The Soldiers Return as plain values."""
