"""A tic-tac-toe bot: wins if it can, blocks if it must, and otherwise marks any free cell.

    fairfoe match tictactoe "exec:python3 tictactoe-bot.py" random
"""
import json
import random
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def choose(cells, seat, dice):
    for owner in (seat, 1 - seat):
        for line in LINES:
            marks = [cells[cell] for cell in line]
            if marks.count(owner) == 2 and None in marks:
                return line[marks.index(None)]
    return dice.choice([cell for cell in range(9) if cells[cell] is None])


for text in sys.stdin:
    message = json.loads(text)
    if message["type"] == "start":
        seat, salt = message["seat"], message["salt"]
    elif message["type"] == "update":
        update = message["update"]
        if isinstance(update, dict):
            cells, mover = update["cells"], update["mover"]
        else:
            if update is not None:
                cells[update] = mover
            mover = 1 - mover
    elif message["type"] == "decide":
        dice = random.Random(f"{salt} {cells}")
        print(json.dumps({"id": message["id"], "orders": choose(cells, seat, dice)}), flush=True)
