"""The school's rules: its steps, its drills and their questions, and a pupil's stars."""
