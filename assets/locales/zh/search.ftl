search-dfs = 深度优先
search-bfs = 广度优先
search-iddfs = 迭代加深
search-ucs = 一致代价
search-greedy = 贪心
search-astar = A*
search-bidirectional = 双向搜索

about-dfs = 深度优先搜索沿一条路走到底，无路可走才后退，所以能找到路线，但往往不是最好的。
about-bfs = 广度优先搜索先试遍一步能到的地方，再试两步的，依此类推，所以路线的步数最少。
about-iddfs = 迭代加深反复进行深度优先搜索，每一轮多走一步，找到的路线步数最少。
about-ucs = 一致代价搜索总是从目前代价最低的地方继续，所以路线的代价最低。
about-greedy = 贪心搜索总是奔向看起来离目标最近的地方，速度快，但容易上当。
about-astar = A* 每次先试看起来最短的路：已花的代价加上对剩余代价的估计。
about-bidirectional = 双向搜索从起点和终点同时展开，直到两边在代价最低的路线上相遇。

guess-right = 答对了！
guess-finished = 搜索已经结束。
guess-not-reached = 还不行：搜索还没到达那里。请从边界中选择。
guess-expanded = 那里已经展开过了。
guess-not-deepest = 深度优先总是从最新的、还有新路可走的地方继续。
guess-too-deep = 太深了：这一轮的深度上限是 { $limit }。
guess-shorter-way = 之前的一轮已找到去那里的更短路线，所以不从这里进入。
guess-start = 这一轮要从起点开始。
guess-moves = 那里的深度是 { $guessed }，还有深度为 { $lowest } 的在等待。
guess-g = 那里已花的代价 g = { $guessed }，还有 g = { $lowest } 的在等待。
guess-h = 那里到目标的估计 h = { $guessed }，还有 h = { $lowest } 的在等待。
guess-f = 那里的 f = g + h = { $guessed }，还有 f = { $lowest } 的在等待。
guess-wrong = 不是这个。
guess-not-farthest = 另一条路离终点更远。
