"""Running: a program, its dice and the typed lines give a transcript. Nothing else matters."""
