scene-lab = 实验室
lab-help = 拖动可画墙或地形，选“擦除”后拖动可去掉它们。拖动蛇或苹果可以移动它们。每一步的代价是所进入格子上的数字，没有数字就是 1。指向格子可看到它的代价和来路：g 是已花的代价，h 是剩余代价的估计，f 是两者之和。按住右键拖动可旋转视角。

search-jps = 跳点搜索
search-astar-sum = 急躁的 A*
search-longest = 绕远路
about-jps = 跳点搜索是一种 A*，它跳过空旷的地面，只在墙的尽头停下，所以展开的格子很少。
about-astar-sum = 这种 A* 把剩余的代价估得过高，所以结束得更快，但可能错过代价最低的路径。
about-longest = 这种深度优先搜索总是尽量远离目标，蛇就是这样拖延时间的。

ground-wall = 墙
ground-floor = 地面
ground-grass = 草地
ground-mud = 泥地
ground-water = 水
legend-waiting = 等待中（边界）
legend-expanded = 已看过（扩展）
legend-given-up = 死路
legend-path = 路径
cell-title = { $cell } { $ground } { $cost }
cell-costs = g { $g } + h { $h } = f { $f }
cell-cost-from-goal = 从终点算起 g { $g }

lab-headline = { $search }：{ $progress }
lab-scanning = 已展开 { $expanded } 格…
lab-found = 展开 { $expanded } 格，代价 { $cost }，{ $moves } 步
lab-walled-off = 展开 { $expanded } 格，终点被墙围住了
lab-stopped = 已达到 { $limit } 次展开的上限
lab-needs-plain = 地图上不能有草地、泥地或水

lab-race = 竞赛
race-running = 竞赛进行中
race-rule = 代价最低的路径获胜。并列时，看过格子最少的搜索获胜。
race-won = { $search }获胜，代价 { $cost }
race-tied = 并列第一，代价 { $cost }
race-no-path = 都没有找到路径
race-choose = 请选择两到四种。
lane-winner = ★ { $search }

lab-quiz = 考考我
quiz-question = { $search }：下一个展开哪一格？
quiz-deepest = 找到旁边还有新格子、数字最大的橙色格子，点击那个新格子。
quiz-lowest-depth = 点击数字最小的橙色格子：数字是它离起点的步数。
quiz-lowest-g = 点击数字最小的橙色格子：数字是已花的代价 g。
quiz-lowest-h = 点击数字最小的橙色格子：数字是到终点的估计 h。
quiz-lowest-f = 点击数字最小的橙色格子：数字是已花的代价加上估计，即 f。
quiz-done = 完成了，{ $guesses } 次中答对 { $right } 次

lab-searches = 搜索
lab-diagonals = 斜向移动
lab-map = 地图
lab-generate = 新迷宫
maze-backtracker = 长廊
maze-prim = 岔路
maze-rooms = 房间
maze-terrain = 地形
size-small = 小
size-medium = 中
size-large = 大
lab-this-map = 当前地图
lab-clear = 全部擦除
lab-reset = 撤销全部修改
lab-open = 打开…
lab-save = 保存…
lab-formats = 可打开 .txt、.map 和 .lay 迷宫，每边最多 256 格。

key-lab-draw = 画、擦除或作答
key-lab-play = 播放或暂停
lab-play-map = 用这张地图玩贪吃蛇
notice-unplayable-map = 这张地图不能用来玩贪吃蛇：{ $cause }
lab-goal = 看它如何搜索苹果，也可以拖动画墙挡住它。
cell-costs-key = 已花的代价 + 对剩余的估计
cell-way-back = 蓝线是来路。
key-lab-cursor = 移动光标
key-lab-start = 放起点
key-lab-goal = 放终点
key-lab-brush = 换画笔
key-lab-step = 后退、前进一步
key-lab-next-search = 下一种搜索
ground-cost = 代价 { $weight }
quiz-how = { $rule }并列时选哪个都对。
brush-explained = 走进{ $ground }的代价是 { $weight }，而不是 1。
erase = 擦除
eraser-explained = 在墙或地形上拖动即可擦除。

quiz-how-to-read = { $rule }指向格子可查看它的数字。并列时选哪个都对。
quiz-so-far = { $verdict }得分：{ $right } / { $guesses }
only-walls-played = 贪吃蛇只保留墙，不保留草地、泥地和水。
quiz-farthest = 找到旁边还有新格子、数字最大的橙色格子，点击其中离苹果最远的新格子。
legend-expanded-shades = 已看过（扩展），越深越新
lab-make-plain = 请在“搜索”里换一种搜索，或在“地图”里换一个迷宫。
lab-end-quiz = 结束练习
quiz-go-on = { $rule }想练多久都可以。
lab-generate-note = 先选大小，再选类型。撤销可找回这张地图。
digits-explained = 数字是进入该格的代价。
search-choose = 选一种，看它运行并了解它的原理。
