"""The `diplomacy` package's side of bench_judge.py, run by a Python that has that package.

It reads games on standard input, one a line, and prints the seconds that judging them took.
"""

import json
import sys
import time
from importlib import import_module

Game = import_module("diplomacy").Game
seconds = 0.0
for line in sys.stdin:
    phases = json.loads(line)["phases"]
    game = Game()
    began = time.perf_counter()
    for phase in phases:
        while game.get_current_phase() != phase["name"] and not game.is_game_done:
            game.process()
        if game.is_game_done:
            break
        for power, orders in phase["orders"].items():
            game.set_orders(power, orders)
        game.process()
    seconds += time.perf_counter() - began
print(seconds)
