"""A Snake bot that never eats, keeps to the middle, and keeps off its rival's head.

Try it:  pathplay snake duel --size 11 --pilot five-step --pilot 'exec:python3 examples/coward.py'

A short snake is hard to trap, so it beats any rival that sooner or later traps itself.
"""

from protocol import Board, Cell, play


def merit(board: Board, cell: Cell) -> tuple[int, ...]:
    has_way_on = not board.taken().issuperset(board.neighbours(cell).values())
    from_middle = abs(2 * cell[0] + 1 - board.size[0]) + abs(2 * cell[1] + 1 - board.size[1])
    return has_way_on, not board.is_contested(cell), cell not in board.foods, -from_middle


if __name__ == "__main__":
    play(merit)
