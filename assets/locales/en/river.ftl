nobody = nobody
place = { $place ->
    [left] left bank
    [right] right bank
   *[island] island
}
direction = { $place ->
    [left] left
    [right] right
   *[island] island
}
on-place = { $place ->
    [left] on the left bank
    [right] on the right bank
   *[island] on the island
}
under-way = { $vessel ->
    [bridge] on the bridge
   *[boat] in the boat
}
count-crossings = { $count ->
    [one] 1 crossing
   *[other] { $count } crossings
}
count-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
list-comma = { $first }, { $next }
list-and = { $first } and { $last }
list-and-counted = { $first } and { $last }
list-or = { $first } or { $last }
bank-count = On the { $bank }: { $people }

cast-one = { $who }
cast-several = { $who ->
    [wolf] wolves
    [thief] thieves
    [wife] wives
    [child] children
   *[other] { $who }s
}
cast-described = { $adjective } { $noun }
cast-the = the { $name }
cast-a = { $who ->
    [adult] an
    [officer] an
   *[other] a
} { $name }
cast-counted = { $who ->
   *[other] { $count } { $name }
}

crossings = Crossings
minutes = Minutes
par = Par
time = Time
undo = Undo
redo = Redo
next-step = Next step
next-level = Next level
another = Another
auto-move = Auto Move
auto-stop = Stop
auto-options = Auto options
levels = Levels
graph = Graph
destination = { CAPITAL( $place ) }
tag-minutes = { $count } min

river-goal = { $vessel ->
    [bridge] { POINTER("Click", "Tap") } who crosses, and then the bridge
   *[boat] Ferry everyone to the left bank
}
river-rules = { POINTER("Click", "Tap") } someone to board or land, and the boat to cross. Never let devils outnumber priests.
    .gamepad = ← → pick, A boards or lands, X crosses, and Start goes to the buttons. Never let devils outnumber priests.
how-to-play = { $vessel ->
    [bridge] { POINTER("Click", "Tap") } who goes, and then the bridge.
   *[boat] { POINTER("Click", "Tap") } someone to board or land, and the boat to cross.
}
    .gamepad = ← → pick, A chooses, and X crosses.
river-help = { $vessel ->
    [bridge] Bring everyone over the bridge to the left bank. Nobody crosses without the torch, so someone has to carry it back. The pictures under the bridge are this puzzle's rules.
   *[boat] Bring everyone to the left bank. The pictures under the river are this puzzle's rules, and a red cross marks what must never happen, on land or in the boat. Passengers count for the place where the boat is docked.
} Par is the best that can be done.
rule-seats = { $count ->
    [one] 1 at a time
   *[other] { $count } at a time
}
rule-weight = up to { $count }
rule-slowest = at the { $seats ->
    [2] slower
   *[other] slowest
} one's pace
rule-island = a place to wait
rule-without = without
rule-example = (for example)
rule-others = and { $count } more
rule-harms = Never leave { $who } with { $victims }
rule-outnumbers = Never let { $who } outnumber { $victims }
rule-always = { $rule }.
rule-unless = { $rule } without { $guards }.
rule-more = The pictures below have the rest.
rule-minutes = A crossing takes as long as its slowest. Spend as few minutes as you can.

boat-full = { $vessel ->
    [bridge] The bridge is full
   *[boat] The boat is full
}
boat-full-more = It holds { $seats }. { $vessel ->
    [bridge] { POINTER("Click", "Tap") } someone to step back, or { POINTER("click", "tap") } the bridge to cross.
   *[boat] { POINTER("Click", "Tap") } a passenger to land them, or { POINTER("click", "tap") } the boat to cross.
}
too-heavy = Too heavy!
too-heavy-more = { $vessel ->
    [bridge] The bridge
   *[boat] The boat
} carries a weight of { $weight } at most.
wrong-place = { $vessel ->
    [bridge] The torch is at the other end
   *[boat] The boat is not there
}
wrong-place-more = { $vessel ->
    [bridge] Only those beside the torch can cross.
   *[boat] Only those beside the boat can board.
}
nobody-to-row = { $vessel ->
    [bridge] Nobody to carry the torch
   *[boat] Nobody to row
}
nobody-aboard-more = { POINTER("Click", "Tap") } someone first.
    .gamepad = Pick someone with ← →, and press A.
no-rower-more = It takes { $rowers }.
where-to = Where to?
where-to-more = Press one of the two buttons on the water.

won = Everyone is safe!
won-perfect = Perfect crossing!
won-more = { $cost } against a par of { $par }, { $help }.
with-help = with hints
without-help = without hints
won-by-jump = You jumped part of the way in the graph, so this earns no star.
ending = The last river is behind you!
ending-more = { $score } The boat is tied up at last, and you hold { $stars } of { $most } stars. Thank you for playing!
lost-outnumbered = Outnumbered { $place }!
lost-heads = You lose: { $who } against { $victims }.
lost-strength = You lose: { $who }, with a strength of { $threat }, against { $victims }, with { $defence }.
lost-gold = { CAPITAL( $who ) } { $count ->
    [one] runs
   *[other] run
} off with the gold!
lost-gold-more = There was gold worth { $gold } { $place }, and their shares come to only { $shares }.
lost-harm = { CAPITAL( $who ) } { $deed ->
    [eats] { $count ->
        [one] eats
       *[other] eat
    } { $victims }!
    [chases] { $count ->
        [one] chases
       *[other] chase
    } { $victims }!
    [robs] { $count ->
        [one] robs
       *[other] rob
    } { $victims }!
    [dances] { $count ->
        [one] dances
       *[other] dance
    } off with { $victims }!
    [scolds] { $count ->
        [one] sends
       *[other] send
    } { $victims } to bed!
   *[harms] { $count ->
        [one] goes
       *[other] go
    } for { $victims }!
}
lost-together = They were together { $place }.
lost-unguarded = They were together { $place }, without { $guards }.
already-won = This game is already won
already-won-more = Restart, or choose another level.
already-lost = This game is lost
already-lost-more = Undo or restart first, then ask again.
unsolvable = This puzzle has no solution
nothing-to-find = There is no route to find
unsolvable-more = The goal is not among the states that can be reached ({ $count } in all), as the graph shows.

hint = Next: take { $people }
hint-to = Next: take { $people } to the { $to }
hint-left = Fewest to go: { $left }.
hint-more = { $vessel ->
    [bridge] { POINTER("Click", "Tap") } the bridge to cross.
   *[boat] { POINTER("Click", "Tap") } the boat to cross.
} Fewest to go: { $left }.
auto-found = { $search } found a route. Crossings to make: { $count }
auto-step = { CAPITAL( $people ) } { $count ->
    [one] crosses
   *[other] cross
} to the { $to }
auto-success = Success!
auto-more = Press Stop to take over at any time.
auto-slow = For the best route, choose A* in Auto options.
auto-stopped = Auto Move has stopped
auto-stopped-more = The boat is yours again.
stack-size = Moves to come: { $count }
route = How it searches for a route
route-note = A change of search applies the next time Auto Move starts. The graph compares these three with four more.
auto-interval = Time for a crossing

page-map = Chapters
endless = Endless
page-own = Your own
chapter = { $chapter ->
    [priests] Devils
    [farm] Farm
    [weights] Weights
    [oars] Oars
    [robbers] Robbers
    [torch] Torch
    [couples] Couples
   *[island] Island
}
level-pick = { POINTER("Point at", "Hold") } a level for its name
level-line = { $title } · { $par }
stars-note = ★ solved with hints · ★★ alone · ★★★ alone, at par
level-title = { $level ->
   *[other] { $text }
}
level-story = { $level ->
   *[other] { $text }
}
generated-title = Crossing { $id }
daily = The Daily
daily-play = Play today's
daily-more = The same puzzle for everyone today: { $id }  { $stars }
new-puzzle = A new puzzle
difficulty = { $difficulty ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
new-puzzle-more = Each has a solution, and an id in its title that gives the same puzzle to anyone.
by-id = A friend's puzzle
by-id-enter = Enter an id
by-id-more = Type or { POINTER("click", "tap") } a letter and a number, such as M4821.
puzzle-file = A puzzle file
puzzle-open = Open...
puzzle-file-more = Save writes the puzzle that is on the river. Open one, or drop it on the window.
custom-puzzle = Your own puzzle
custom-numbers = Priests and Devils, in any numbers
custom-play = Play it
custom-par = Par is { $par }.  { $stars }
custom-unsolvable = This one has no solution, but its graph can be explored.
custom-outnumbered = The devils would outnumber the priests from the start.
custom-nobody = There is nobody to ferry.
custom-line = { $people }, seats for { $seats }
earlier = Earlier puzzles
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
graph-key = Each box is a state: who is on which bank. Each line is a crossing, marked with who goes. All safe crossings are drawn, even those after the goal.
graph-is-help = A look is free until your first crossing. After that it costs stars.
graph-fit = Show all
graph-expanded = expanded
graph-cost = cost
node-start = start
node-goal = goal
node-boat = { $vessel ->
    [bridge] Torch
   *[boat] Boat
} at the { $place }
node-depth = Fewest crossings to here: { $count }
node-distance = To the goal: { $cost }
node-hopeless = No way to the goal
clear = Clear
legend-here = You are here
legend-trail = Your trail
legend-stack = On its path (the stack)
legend-backed-out = Backed out of
legend-frontier = Waiting (the frontier)
legend-visited = Expanded
legend-dead-end = Dead end
legend-route = The route found
search-stack = { $expanded } expanded, and { $count } on its path.
search-round = { $expanded } expanded, and { $count } on its path. Depth limit { $limit }.
search-queue = { $expanded } expanded, and { $count } waiting.
search-failed = { $expanded } expanded, and no way to the goal.
search-found = Goal found, with { $expanded } expanded.
search-stopped = This search stops at its limit on so large a graph.
river-quiz = Quiz me
river-quiz-ask = { $rule ->
    [ucs] { POINTER("Click", "Tap") } the blue box with the lowest number: g, the cost so far.
    [bidirectional] { POINTER("Click", "Tap") } the blue box with the lowest number: g, the cost from its own end.
    [greedy] { POINTER("Click", "Tap") } the blue box with the lowest number: h, the estimate to the goal.
    [astar] { POINTER("Click", "Tap") } the blue box with the lowest sum g + h: the cost so far, and the estimate.
    [bfs] { POINTER("Click", "Tap") } a blue box that is fewest crossings from the start.
   *[other] Find the highest-numbered blue box that has a line to a white box, and { POINTER("click", "tap") } that white box.
} If several tie, any is right.
river-quiz-score = You have { $right } of { $guesses } right.

key-pick = Pick anyone
key-land-all = Everyone steps off
key-cross = Cross the river
key-search-step = Open the graph, and watch a search step by step
cross = Cross
help-costs = A win with Next step or Auto Move earns one star, and a win by yourself two or three.
graph-numbers = Numbers
graph-numbers-key = The numbers are the devils on the left bank, the priests on the left bank, and 1 if the boat is on the right.
graph-veiled = The graph shows the way across, so looking now counts as a hint: this try could earn only one star.
graph-show = Show it anyway
river-quiz-title = Your turn
help-warning = Hints cost stars
key-board-priest = A priest boards
key-board-devil = A devil boards
key-land-priest = A priest lands
key-land-devil = A devil lands
key-click-picked = Click your pick
key-to-island = To the island
key-to-right-bank = To the right bank
graph-states = States
graph-table-key = Expanded: its work, in boxes examined. Cost: the { $unit } on its route from { $from }.
from-start = the start
from-here = where you are
node-past-goal = one trip back
    from the goal
node-pointed = The box you point at
node-point = { POINTER("Point at", "Press and hold") } any box to read it.
node-go = { POINTER("Click", "Tap") } to jump there. A try with a jump earns no stars.
node-costs = Cost so far: g = { $g }
    Estimate of the rest: h = { $h }
    Their sum: f = { $f }
node-yours = Your state now
jumped = You jumped there through the graph
jumped-more = A try with a jump earns no stars. Undo takes it back.
hint-cost = With a hint, this try earns one star; Restart to try for three.
after-jump = after a jump
over-par = over par
hints = With hints,
    only 1 star
stay-or-leave = { POINTER("Click", "Tap") } someone on the bridge to step off.
    .gamepad = Pick someone on the bridge, and press A to step off.
across = They have reached the { $place } end
oars-help = Only those who carry oars can row.
hint-back = Next: take { $people } back
rule-only = only
rule-rows = { $vessel ->
    [bridge] can carry
   *[boat] can row
}
graph-drag = This is a part. Drag for the rest.
auto-roundabout = { $search } takes the first route that it finds: { $found }, where { $best } would do.
rule-or = or
warm-ups = To warm up first, Levels has two easier puzzles.
take-best-route = Show the best route
graph-island = The brown middle is the island.
bank-count-with-boat = On the { $bank }, with the boat: { $people }
auto-dfs = Tries one way at a time, as a person would. It may go the long way round.
auto-bfs = Tries the shortest ways first, and so makes the fewest crossings.
auto-astar = Estimates what is left, to find the best route with less searching.
from-auto = where Auto Move began
graph-costs-tie = Here all the costs happen to tie.
auto-success-roundabout = Success! For the best route, choose A* in Auto options
