"""`doors players`, over every game: who there is, changing them, and the editor's pages."""
