## Both scenes

scene-river = River
scene-snake = Snake
reset-view = Reset view
other-language = 中文
settings = Settings
help = Help
options = Options
dismiss = OK
on = On
off = Off
play = Play
pause = Pause
step = Step
restart = Restart
seconds = { $count } s
milliseconds = { $count } ms
per-second = { $count } / s

language = Language
language-system = System
volume = Volume
mute = Mute
reduced-motion = Reduced motion
graphics = Graphics
graphics-auto = Auto
graphics-light = Light
graphics-full = Full
frame-cap = Frame-rate cap

key-scenes = River, Snake
key-focus = Move between buttons, press one
key-orbit = Turn the view (or drag)
key-zoom = Zoom (or the wheel)
key-panels = Help, Settings, close a panel

notice-bad-value = “{ $name }” in { $file } was not used: { $cause }. The rest was kept.
notice-damaged = { $file } could not be read ({ $cause }). It has been left as it is.
notice-newer = { $file } is from a newer version of Pathplay. It has been left as it is.
notice-not-saved = { $file } could not be saved ({ $cause }). You can keep playing.
notice-not-written = { $file } could not be written: { $cause }
notice-not-opened = { $file } could not be opened: { $cause }
notice-saved = Saved as { $file }

## The river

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

## Snake

score = Score
best = Best
length = Length
moves = Moves
resume = Resume
play-again = Play again
ai-on = Let the AI play
ai-off = Take over
turbo = Turbo
replay = Replay
path-lab = Path lab
back = Back to game
save = Save
show-thinking = Show thinking
human = Human
your-bot = Your bot
snake-one = Green snake
snake-two = Orange snake

snake-help = Eat apples to grow, and fill the board to win. The wall and any snake are fatal, your own tail included. The AI can take over at any moment, and give the snake back. Drop a recording on the window to watch it.
snake-ready = Press a direction to start
snake-ready-again = Press a direction to go on
snake-goal = Eat the apples and fill the board
duel-goal = The last snake alive wins
keys-one = Steer the green snake with WASD or the arrows. Keep off the wall and your tail.
keys-two = Steer the orange, spotted snake with IJKL.
keys-both = WASD or the arrows steer the green snake, IJKL the orange, spotted one.
keys-none = Change the speed below, or see how it decides with Show thinking.
keys-step = Auto move is off: press N for each move.
paused = Paused
paused-more = Press Space to go on, or N for one move.
pilot-playing = { $pilot } is playing
pilot-certain = { $pilot } is playing, and the win is guaranteed
pilot-uncertain = { $pilot } is playing; the win is not guaranteed yet
pilot-failed = The bot has stopped
reason-safe-food = Step 3: after eating it could still reach its tail, so it heads for the food.
reason-follow-tail = Step 4: the food is not safe, so it takes the long way to its tail.
reason-flee = Step 5: it cannot reach its tail, so it moves away from the food.
reason-on-cycle = It follows a cycle through the whole board.
reason-planned = It is following the route that it planned.
reason-recovering = It is working back to a position that it knows to be safe.
legend-plan = plan
legend-path = path
legend-scanned = scanned
legend-tail = way to the tail
legend-reserve = cycle in reserve

snake-won = The board is full. Victory!
snake-crashed = Crash! Game over
snake-all-but-one = All but one cell!
snake-stalled = The pilot has stalled: it was only going round in circles
snake-winner = { $snake } wins!
snake-draw = A draw
ending-alone = Length { $length } of { $area }, in { $steps ->
    [one] 1 move
   *[other] { $steps } moves
}.
ending-one-crashed = { $snake } crashed.
ending-both-crashed = Both snakes crashed at once.
ending-odd = With both sides odd, that is the most anyone can be sure of. It took { $steps } moves.
ending-lengths = Nobody could eat any more, so length decides: { $one } to { $two }.

board = Square board
width = Width
height = Height
start = Start
start-corner = Corner
start-random = Random
second-snake = Second snake
effort = Effort of ace
snake-auto-move = Auto move
interval = Time for a move
write-movements = Write movements.txt
options-note = A new board, start or second snake begins a new round.
movements-note = Written when the round ends: { $file }

replay-position = Replay: move { $step } of { $steps }
replay-more = Click or drag along the timeline to seek.

lab-scanning = { $search }: { $scanned } cells scanned…
lab-found = { $search }: { $scanned } cells scanned, path length { $steps }
lab-walled-off = { $search }: the goal is walled off ({ $scanned } cells scanned)
lab-more = Drag to draw or erase walls. Drag the snake or the apple to move it.
lab-run = Search
lab-clear = Clear walls
lab-reset = Reset map

key-steer = Steer
key-steer-two = Steer the second snake
key-transport = Pause, one move, restart
key-ai = AI on or off, show thinking
key-speed = Slower, faster, turbo
key-snake-panels = Options, Replay, Path lab, back
key-replay = Replay: one move, or a jump
key-lab-draw = Lab: move the cursor, draw or erase
key-lab-search = Lab: start, goal, next search, run
