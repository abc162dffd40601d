left = left
right = right
nobody = nobody
priests = { $count ->
    [one] 1 priest
   *[other] { $count } priests
}
devils = { $count ->
    [one] 1 devil
   *[other] { $count } devils
}
both = { $priests } and { $devils }
brief-priests = { $priests }P
brief-devils = { $devils }D
brief-both = { $devils }D { $priests }P
bank-count = On the { $bank }: { $people }

crossings = Crossings
fewest-left = Fewest to go
time = Time
undo = Undo
redo = Redo
next-step = Next step
next-level = Next level
auto-move = Auto Move
auto-stop = Stop
auto-options = Auto options
levels = Levels
graph = Graph

river-goal = Ferry everyone to the left bank
river-rules = Click someone to board or land, and the boat to cross. Never let devils outnumber priests.
river-help = Get every priest and devil to the left bank. Someone must be in the boat to row it. Wherever there are priests, on either bank or in the boat, devils may not outnumber them. Passengers count for the bank where the boat is docked.
all-across = Everyone is across
all-across-more = Click the passengers to land them.
boat-full = The boat is full
boat-full-more = It holds { $seats }. Click a passenger to land them, or click the boat to cross.
wrong-bank = The boat is at the other bank
wrong-bank-more = Only people on the boat’s side of the river can board.
nobody-to-row = Nobody to row
nobody-to-row-more = Click someone to board first.

won = Everyone is safe!
won-perfect = Perfect crossing!
won-more = { $count ->
    [one] 1 crossing
   *[other] { $count } crossings
} against a par of { $par }, { $help }.
with-help = with help
without-help = without help
won-by-jump = You jumped part of the way in the graph, so this earns no star.
lost-on-bank = Outnumbered on the { $bank } bank!
lost-in-boat = Outnumbered in the boat!
lost-more = You lose: { $devils } against { $priests }.
already-won = This game is already won
already-won-more = Restart, or choose another level.
already-lost = This game is lost
already-lost-more = Undo or restart first, then ask again.
unsolvable = This puzzle has no solution
nothing-to-find = There is no route to find
unsolvable-more = The goal is not among the states that can be reached ({ $count } in all), as the graph shows.

hint = Next: take { $people }
hint-more = Click the boat to cross. { $count ->
    [one] This is the last crossing.
   *[other] { $count } crossings to go.
}
auto-found-dfs = DFS found a route. Crossings on the stack: { $count }
auto-found-bfs = BFS found a shortest route. Crossings on the stack: { $count }
auto-step = move { $devils } Devils and { $priests } Priests from { $from } to { $to }
auto-success = success!
auto-more = Press Stop to take over at any time.
auto-stopped = Auto Move has stopped
your-turn = The boat is yours again.
stack-size = Stack ({ $count }):
stack-leftward = ← { $load }
stack-rightward = { $load } →
route = Route
route-dfs = DFS
route-bfs = Shortest (BFS)
route-note = Depth-first search finds a route, but not always the shortest. A change of route applies the next time Auto Move starts.
auto-interval = Time for a crossing

level = Level { $number }
level-line = { $people }, { $seats } seats
par = par { $count }
stars-note = ★ solved with help · ★★ alone · ★★★ alone, at par
custom = Custom
custom-puzzle = Your own puzzle
custom-play = Play it
custom-outnumbered = The devils would outnumber the priests from the start.
custom-nobody = There is nobody to ferry.
dial-priests = Priests
dial-devils = Devils
dial-seats = Seats

state-graph = State graph
graph-whole = { $count ->
    [one] 1 state
   *[other] { $count } states
}, { $edges ->
    [one] 1 edge
   *[other] { $edges } edges
}
graph-part = Nearest { $shown } of { $count } states
graph-key = A state is (devils on the left, priests on the left, boat), with 0 for a boat on the left. An edge is a load. Point at a state to read it.
node-start = start
node-goal = goal
node-explained =
    Left: { $left }
    Right: { $right }
    Boat on the { $boat }
    { $outlook }
    Click to go there.
node-distance = Crossings to the goal: { $count }
node-hopeless = No way to the goal
search = Search
clear = Clear
from-here = From here
states-expanded = States expanded
route-length = Route length
legend-here = You are here
legend-trail = Your trail
legend-frontier = In the stack or queue
legend-visited = Visited
legend-dead-end = Dead end
legend-nothing-new = Led to nothing new
legend-route = The route found
search-stack = { $visited } visited. Stack of { $count }, top first:
search-queue = { $visited } visited. Queue of { $count }, front first:
search-failed = All { $visited } states visited, and no goal.
search-found = Goal found, with { $visited } states visited.

key-board = A priest boards, a devil boards
key-land = A priest lands, a devil lands
key-pick = Pick someone or the boat, and click
key-cross = Cross the river
key-help = Next step, Auto Move
key-history = Undo, redo, restart
key-river-panels = Auto options, Levels, Graph
key-search-step = One step of the search
