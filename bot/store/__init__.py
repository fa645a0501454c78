"""SQLite, through sqlite-utils. No other package speaks SQL."""
