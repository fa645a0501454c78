"""What people can ask of a table. Each command decides which events it comes to, or refuses."""
