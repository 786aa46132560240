"""EMPIRE.DB. Each public function of `games`, `letters` and `copies` is one transaction."""
