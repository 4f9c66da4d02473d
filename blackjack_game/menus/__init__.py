"""Ordinary play at a table, and its menus: settings, players, history and house rules."""
