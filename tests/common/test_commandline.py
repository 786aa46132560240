from types import SimpleNamespace

from common.door.output import say


def test_a_line_is_one_write_so_that_a_shared_log_keeps_it_whole(monkeypatch):
    writes = []
    unbuffered = SimpleNamespace(encoding="ascii", write=writes.append, flush=lambda: None)
    monkeypatch.setattr("sys.stdout", unbuffered)
    say("René left.")
    assert writes == ["Ren? left.\n"]
