search-dfs = Depth first
search-bfs = Breadth first
search-iddfs = Deepening
search-ucs = Uniform cost
search-greedy = Greedy
search-astar = A*
search-bidirectional = From both ends

about-dfs = Depth-first search (DFS) follows one way until it is stuck and then backs up, so its route may not be the best.
about-bfs = Breadth-first search (BFS) tries everything one move away, then two, and so on, so its route has the fewest moves.
about-iddfs = Iterative deepening goes depth first again and again, one move deeper each time.
about-ucs = Uniform cost always goes on from the cheapest place so far, so its route costs the least.
about-greedy = Greedy search heads for whatever looks nearest the goal, which is quick but easily fooled.
about-astar = A* always tries the way that looks shortest: the cost so far plus an estimate of what is left.
about-bidirectional = Bidirectional search spreads from both ends until they meet on the cheapest route.

guess-right = Right!
guess-finished = The search has ended.
guess-not-reached = Not yet: the search has not reached that one. Pick from the frontier.
guess-expanded = That one has been expanded already.
guess-not-deepest = Depth first goes on from the highest number that still leads somewhere new.
guess-too-deep = Too deep: this round stops at depth { $limit }.
guess-shorter-way = An earlier round found a shorter way there, so it is not entered from here.
guess-start = This round begins at the start.
guess-moves = That one is at depth { $guessed }, and one at depth { $lowest } is still waiting.
guess-g = That one has cost g = { $guessed } so far, and one with g = { $lowest } is still waiting.
guess-h = That one looks h = { $guessed } from the goal, and one with h = { $lowest } is still waiting.
guess-f = That one has f = g + h = { $guessed }, and one with f = { $lowest } is still waiting.
guess-wrong = Not that one.
guess-not-farthest = Another way leads farther from the goal.
