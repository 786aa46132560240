"""EMPIRE.DB. Each change in `games`, `letters` and `sysop` is one transaction."""
