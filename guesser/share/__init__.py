"""The forms in which an activity is handed out, made from plain values."""
