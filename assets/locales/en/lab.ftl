scene-lab = Lab
lab-help = Drag to paint walls or ground, or with Erase to take them away. Drag the snake or the apple to move it. A move costs the number on the cell that it enters, or 1. { POINTER("Point at", "Press and hold") } a cell for its costs and the way back: g is the cost so far, h the estimate of the rest, and f their sum. { POINTER("Drag with the right button to turn the view.", "Pinch to look closer.") }

search-jps = Jump points
search-astar-sum = Hasty A*
search-longest = Long way round
about-jps = Jump-point search is A* that leaps over open floor and stops only where a wall ends.
about-astar-sum = This A* guesses too high, so it finishes sooner but can miss the cheapest path.
about-longest = This depth-first search always steps away from the goal if it can, which is how a snake plays for time.

ground-wall = Wall
ground-floor = Floor
ground-grass = Grass
ground-mud = Mud
ground-water = Water
legend-waiting = waiting (frontier)
legend-expanded = tried (expanded)
legend-given-up = dead end
legend-path = path
cell-title = { $cell } { $ground } { $cost }
cell-costs = g { $g } + h { $h } = f { $f }
cell-cost-from-goal = g { $g } from the goal

lab-headline = { $search }: { $progress }
lab-scanning = { $expanded } tried so far
lab-found = { $expanded } tried · { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · cost { $cost }
lab-walled-off = { $expanded } tried, and the goal is walled off
lab-stopped = stopped at the limit of { $limit } expansions
lab-needs-plain = it needs a map with no grass, mud or water

lab-race = Race
race-running = The race is on
race-rule = The cheapest path wins. In a tie, the search that tried fewest cells wins.
race-won = { $search } wins, at a cost of { $cost }
race-tied = A tie, at a cost of { $cost }
race-no-path = Nobody found a path
race-choose = Choose two to four.
lane-winner = ★ { $search }

lab-quiz = Quiz me
quiz-question = A quiz on { $search }: which cell is expanded next?
quiz-deepest = Find the highest-numbered orange cell with an untried neighbour, and { POINTER("click", "tap") } that neighbour.
quiz-lowest-depth = { POINTER("Click", "Tap") } the orange cell with the lowest number: its moves from the start.
quiz-lowest-g = { POINTER("Click", "Tap") } the orange cell with the lowest number: the cost so far, called g.
quiz-lowest-h = { POINTER("Click", "Tap") } the orange cell with the lowest number: the estimate to the goal, called h.
quiz-lowest-f = { POINTER("Click", "Tap") } the orange cell with the lowest number: the cost so far plus the estimate, called f.
quiz-done = Finished, with { $right } right of { $guesses }

lab-searches = Searches
lab-diagonals = Diagonal moves
lab-map = Map
lab-generate = A new maze
maze-backtracker = Corridors
maze-prim = Branches
maze-rooms = Rooms
maze-terrain = Terrain
size-small = Small
size-medium = Medium
size-large = Large
lab-this-map = This map
lab-clear = Erase all
lab-reset = Undo all edits
lab-open = Open...
lab-save = Save...
lab-formats = Opens .txt, .map and .lay mazes, up to 256 cells a side.

key-lab-draw = Paint, erase or guess
key-lab-play = Play or pause
lab-play-map = Play this map
notice-unplayable-map = Snake cannot be played on this map: { $cause }
lab-goal = Watch it search for the apple, or drag to draw walls in its way.
cell-costs-key = cost so far + estimate of the rest
cell-way-back = The blue line is the way back.
key-lab-cursor = Move the cursor
key-lab-start = Put the start here
key-lab-goal = Put the goal here
key-lab-brush = Next brush
key-lab-step = One step back, or on
key-lab-next-search = Next search
ground-cost = costs { $weight }
quiz-how = { $rule } If several tie, any is right.
brush-explained = { $ground } makes a move cost { $weight } instead of 1.
erase = Erase
eraser-explained = Drag over walls or ground to erase them.

quiz-how-to-read = { $rule } { POINTER("Point at", "Press and hold") } a cell to read its number. If several tie, any is right.
quiz-so-far = { $verdict } Score: { $right } of { $guesses }
only-walls-played = Snake keeps only the walls, and not the grass, mud or water.
quiz-farthest = Find the highest-numbered orange cell with untried neighbours, and { POINTER("click", "tap") } the one farthest from the apple.
legend-expanded-shades = tried (expanded), darker if more recent
lab-make-plain = Choose another search under Searches, or a new maze under Map.
lab-end-quiz = End quiz
quiz-go-on = { $rule } Go on for as long as you like.
lab-generate-note = Choose a size, then a kind. Undo brings this map back.
digits-explained = A digit is the cost of entering its cell.
search-choose = Choose one to see it run and read how it works.
