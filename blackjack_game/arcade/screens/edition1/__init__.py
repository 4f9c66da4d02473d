"""The screens that only edition 1 has."""
