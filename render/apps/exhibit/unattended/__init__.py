"""Keeping an exhibit running with nobody in charge.

    supervisor ── starts, watches, kills ──▶ drawing process (entry, drawing)
        │      ◀── one pipe (messages) ────┘
        ▼
    state folder: status.json, exhibit.log, usage.csv

Only the supervisor writes files, on a thread of their own. It loads neither numba nor pygame.
"""
