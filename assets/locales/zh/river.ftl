left = 左
right = 右
nobody = 没有人
priests = { $count } 个牧师
devils = { $count } 个魔鬼
both = { $priests }和 { $devils }
brief-priests = { $priests }牧
brief-devils = { $devils }魔
brief-both = { $devils }魔{ $priests }牧
bank-count = { $bank }岸：{ $people }

crossings = 渡河次数
fewest-left = 最少还需
time = 用时
undo = 撤销
redo = 重做
next-step = 下一步
next-level = 下一关
auto-move = 自动过河
auto-stop = 停止
auto-options = 自动选项
levels = 关卡
graph = 状态图

river-goal = 把所有人送到左岸
river-rules = 点击角色上船或上岸，点击小船过河。别让魔鬼比牧师多。
river-help = 把所有牧师和魔鬼送到左岸。船上至少要有一人划船。无论在岸上还是船上，只要有牧师，魔鬼就不能比牧师多。船上的人算在船停靠的那一岸。
all-across = 所有人都过河了
all-across-more = 点击船上的人，让他们上岸。
boat-full = 船已坐满
boat-full-more = 船上只有 { $seats } 个座位。点击船上的人让他上岸，或点击小船过河。
wrong-bank = 船在对岸
wrong-bank-more = 只有和船在同一岸的人才能上船。
nobody-to-row = 没有人划船
nobody-to-row-more = 请先点击一个角色上船。

won = 大家都安全了！
won-perfect = 完美过河！
won-more = 渡河 { $count } 次，最少需要 { $par } 次，{ $help }。
with-help = 借助了提示
without-help = 独立完成
won-by-jump = 你在状态图中跳过了一段路，所以不计星级。
lost-on-bank = { $bank }岸的魔鬼比牧师多了！
lost-in-boat = 船上的魔鬼比牧师多了！
lost-more = 你输了：{ $devils }对 { $priests }。
already-won = 这一局已经赢了
already-won-more = 可以重来，或选择其他关卡。
already-lost = 这一局已经输了
already-lost-more = 请先撤销或重来。
unsolvable = 这道题无解
nothing-to-find = 找不到过河的路线
unsolvable-more = 只能到达 { $count } 个状态，目标不在其中。可在状态图中查看。

hint = 下一步：带上 { $people }
hint-more = 点击小船过河。还需渡河 { $count } 次。
auto-found-dfs = DFS 找到一条路线，共渡河 { $count } 次
auto-found-bfs = BFS 找到最短路线，共渡河 { $count } 次
auto-step = 把 { $devils } 个魔鬼和 { $priests } 个牧师从{ $from }岸送到{ $to }岸
auto-success = 成功！
auto-more = 随时可以按“停止”接手。
auto-stopped = 自动过河已停止
your-turn = 轮到你了。
stack-size = 栈（{ $count }）：
stack-leftward = ← { $load }
stack-rightward = { $load } →
route = 路线
route-dfs = DFS
route-bfs = 最短（BFS）
route-note = 深度优先搜索能找到路线，但不一定最短。更改路线后，下次自动过河时生效。
auto-interval = 每次渡河用时

level = 第 { $number } 关
level-line = { $people }，船载 { $seats } 人
par = 最少 { $count } 次
stars-note = ★ 借助提示 · ★★ 独立完成 · ★★★ 独立且最短
custom = 自定义
custom-puzzle = 自定义题目
custom-play = 开始
custom-outnumbered = 魔鬼一开始就会比牧师多。
custom-nobody = 没有人需要过河。
dial-priests = 牧师
dial-devils = 魔鬼
dial-seats = 座位

state-graph = 状态图
graph-whole = { $count } 个状态，{ $edges } 条边
graph-part = 最近的 { $shown } 个（共 { $count } 个）
graph-key = 状态写作（左岸魔鬼数，左岸牧师数，船），船在左岸记为 0。边表示船上载的人。指向一个状态可查看说明。
node-start = 起点
node-goal = 目标
node-explained =
    左岸：{ $left }
    右岸：{ $right }
    船在{ $boat }岸
    { $outlook }
    点击可跳到此状态。
node-distance = 距目标还需渡河 { $count } 次
node-hopeless = 无法到达目标
search = 搜索
clear = 清除
from-here = 从当前状态
states-expanded = 扩展的状态数
route-length = 路线长度
legend-here = 当前位置
legend-trail = 你走过的路
legend-frontier = 在栈或队列中
legend-visited = 已访问
legend-dead-end = 死路
legend-nothing-new = 没有带来新状态
legend-route = 找到的路线
search-stack = 已访问 { $visited } 个。栈中 { $count } 个，栈顶在前：
search-queue = 已访问 { $visited } 个。队列中 { $count } 个，队首在前：
search-failed = 已访问全部 { $visited } 个状态，没有目标。
search-found = 已找到目标，共访问 { $visited } 个状态。

key-board = 牧师上船、魔鬼上船
key-land = 牧师上岸、魔鬼上岸
key-pick = 选择角色或小船，并点击
key-cross = 过河
key-help = 下一步、自动过河
key-history = 撤销、重做、重来
key-river-panels = 自动选项、关卡、状态图
key-search-step = 搜索前进一步
