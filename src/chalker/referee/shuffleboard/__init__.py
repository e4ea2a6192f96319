"""Table shuffleboard: its rules, its game and its calls."""
