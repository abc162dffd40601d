"""The bot protocol for bots that answer one move at a time, as they must with a rival."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field

Cell = tuple[int, int]
MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


@dataclass
class Board:
    """A position. Portals count as walls."""

    size: Cell = (0, 0)
    wraps: bool = False
    walls: set[Cell] = field(default_factory=set)
    foods: list[Cell] = field(default_factory=list)
    me: list[Cell] = field(default_factory=list)
    rivals: list[list[Cell]] = field(default_factory=list)
    known: dict[Cell, dict[str, Cell]] = field(default_factory=dict)

    def neighbours(self, cell: Cell) -> dict[str, Cell]:
        """The moves from a cell that hit no wall."""
        if cell in self.known:
            return self.known[cell]
        found = self.known[cell] = {}
        for move, (dx, dy) in MOVES.items():
            x, y = cell[0] + dx, cell[1] + dy
            if self.wraps:
                x, y = x % self.size[0], y % self.size[1]
            if 0 <= x < self.size[0] and 0 <= y < self.size[1] and (x, y) not in self.walls:
                found[move] = (x, y)
        return found

    def taken(self) -> set[Cell]:
        return set(self.me).union(*self.rivals)

    def is_contested(self, cell: Cell) -> bool:
        """Whether a rival's head could enter the cell on this move."""
        return any(cell in self.neighbours(rival[0]).values() for rival in self.rivals)


def cells(numbers: list[str]) -> list[Cell]:
    return [(int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2])]


def play(merit: Callable[[Board, Cell], tuple[int, ...]]) -> None:
    """Answers each `go` with the move to the free cell of greatest merit."""
    board = Board()
    for line in sys.stdin:
        word, *rest = line.split()
        if word in ("rules", "end"):
            board = Board()
        elif word == "wrap":
            board.wraps = True
        elif word in ("walls", "portal"):
            board.walls.update(cells(rest))
        elif word == "start":
            board.size, *board.me = cells(rest)
        elif word in ("food", "foods"):
            board.foods = cells(rest)
        elif word == "rival":
            board.rivals.append(cells(rest))
        elif word == "go":
            near, taken = board.neighbours(board.me[0]), board.taken()
            exits = [move for move, cell in near.items() if cell not in taken]
            move = max(exits, key=lambda move: merit(board, near[move]), default="U")
            print(move, flush=True)
            if exits:
                board.me.insert(0, near[move])
                if near[move] not in board.foods:
                    board.me.pop()
            board.rivals = []
