"""The screens of the run from edition 2 on."""
