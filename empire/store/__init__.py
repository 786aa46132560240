"""EMPIRE.DB. Each public function of `games`, `letters` and `reset` is one transaction."""
