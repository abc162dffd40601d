"""A Snake bot that takes the shortest way to the food.

Try it:  pathplay snake run --pilot 'exec:python3 examples/bot.py'

It never looks past its next meal, so sooner or later it traps itself. Improve `plan`.
"""

import sys
from collections import deque

Cell = tuple[int, int]
MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def step(cell: Cell, move: str) -> Cell:
    return cell[0] + MOVES[move][0], cell[1] + MOVES[move][1]


def plan(size: Cell, head: Cell, food: Cell, taken: set[Cell]) -> str:
    """The moves to the food; failing that, one move toward the farthest free cell."""
    routes = {head: ""}
    queue = deque([head])
    while queue:
        cell = queue.popleft()
        if cell == food:
            return routes[cell]
        for move in MOVES:
            x, y = near = step(cell, move)
            if 0 <= x < size[0] and 0 <= y < size[1] and near not in taken and near not in routes:
                routes[near] = routes[cell] + move
                queue.append(near)
    return routes[cell][:1] or "U"


def cells(numbers: list[str]) -> list[Cell]:
    return [(int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2])]


def main() -> None:
    size = food = (0, 0)
    snake: deque[Cell] = deque()
    rival: list[Cell] = []
    walls: list[Cell] = []
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "start":
            size, *body = cells(rest)
            snake, rival = deque(body), []
        elif word == "food":
            food = cells(rest)[0]
        elif word == "rival":
            rival += cells(rest)
        elif word in ("walls", "portal"):
            walls += cells(rest)
        elif word in ("rules", "end"):
            walls = []
        elif word == "go":
            moves = plan(size, snake[0], food, {*snake, *rival, *walls})
            if rival:
                moves = moves[0]  # It moves too, so look again after every step.
            print(moves, flush=True)
            rival = []
            for move in moves:
                snake.appendleft(step(snake[0], move))
                if snake[0] != food:
                    snake.pop()


if __name__ == "__main__":
    main()
