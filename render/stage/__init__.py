"""One preset on show: its session, scene, instruments and touch, assembled once for every app."""
