"""A Snake bot that looks one move ahead, and counts the cells that it would reach first.

Try it:  pathplay snake duel --size 11 --pilot ace --pilot 'exec:python3 examples/territory.py'
"""

from protocol import Board, Cell, play


def territory(board: Board, head: Cell) -> int:
    """Floods from every head at once. The rivals have the next move, and take any tie."""
    seen = board.taken() | {head}
    theirs, mine = [rival[0] for rival in board.rivals], [head]

    def spread(front: list[Cell]) -> list[Cell]:
        found = {near for cell in front for near in board.neighbours(cell).values()} - seen
        seen.update(found)
        return list(found)

    count = 0
    theirs = spread(theirs)
    while mine:
        theirs = spread(theirs)
        mine = spread(mine)
        count += len(mine)
    return count


def merit(board: Board, cell: Cell) -> tuple[int, ...]:
    return not board.is_contested(cell), territory(board, cell)


if __name__ == "__main__":
    play(merit)
