## Both scenes

scene-river = 过河
scene-snake = 贪吃蛇
reset-view = 重置视角
other-language = English
settings = 设置
help = 帮助
options = 选项
dismiss = 知道了
on = 开
off = 关
play = 播放
pause = 暂停
step = 单步
restart = 重来
seconds = { $count } 秒
milliseconds = { $count } 毫秒
per-second = { $count } / 秒

language = 语言
language-system = 跟随系统
volume = 音量
mute = 静音
reduced-motion = 减少动态效果
graphics = 画质
graphics-auto = 自动
graphics-light = 流畅
graphics-full = 精美
frame-cap = 帧率上限

key-scenes = 过河、贪吃蛇
key-focus = 切换按钮、按下按钮
key-orbit = 转动视角（也可拖动）
key-zoom = 缩放（也可用滚轮）
key-panels = 帮助、设置、关闭面板

notice-bad-value = { $file } 中的“{ $name }”未被采用：{ $cause }。其余内容已保留。
notice-damaged = 无法读取 { $file }（{ $cause }）。该文件已原样保留。
notice-newer = { $file } 来自更新版本的 Pathplay。该文件已原样保留。
notice-not-saved = 无法保存 { $file }（{ $cause }）。你可以继续游戏。
notice-not-written = 无法写入 { $file }：{ $cause }
notice-not-opened = 无法打开 { $file }：{ $cause }
notice-saved = 已保存为 { $file }

## The river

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

## Snake

score = 得分
best = 最高
length = 长度
moves = 步数
resume = 继续
play-again = 再来一局
ai-on = 让 AI 来玩
ai-off = 我来接手
turbo = 极速
replay = 回放
path-lab = 寻路实验室
back = 返回游戏
save = 保存
show-thinking = 显示思路
human = 玩家
your-bot = 你的程序
snake-one = 绿蛇
snake-two = 橙蛇

snake-help = 吃苹果让蛇变长，填满棋盘即获胜。撞到墙或任何一条蛇都会输，自己的尾巴也不例外。AI 可以随时接手，也可以随时交还。把录像文件拖到窗口上即可观看。
snake-ready = 按方向键开始
snake-ready-again = 按方向键继续
snake-goal = 吃苹果，填满棋盘
duel-goal = 活到最后的蛇获胜
keys-one = 用 WASD 或方向键控制绿蛇。别撞到墙和自己。
keys-two = 用 IJKL 控制带斑点的橙蛇。
keys-both = WASD 或方向键控制绿蛇，IJKL 控制带斑点的橙蛇。
keys-none = 可在下方调整速度，或用“显示思路”看它如何决策。
keys-step = 自动前进已关闭：每按一次 N 走一步。
paused = 已暂停
paused-more = 按空格键继续，或按 N 走一步。
pilot-playing = { $pilot } 正在操控
pilot-certain = { $pilot } 正在操控，必定获胜
pilot-uncertain = { $pilot } 正在操控，还不能保证获胜
pilot-failed = 程序已停止
reason-safe-food = 第 3 步：吃完后仍能到达蛇尾，所以走向食物。
reason-follow-tail = 第 4 步：食物不安全，所以绕远路走向蛇尾。
reason-flee = 第 5 步：到不了蛇尾，所以远离食物。
reason-on-cycle = 沿着经过整个棋盘的回路前进。
reason-planned = 正沿着它规划好的路线前进。
reason-recovering = 正在设法回到已知安全的局面。
legend-plan = 计划
legend-path = 路径
legend-scanned = 已扫描
legend-tail = 通往蛇尾
legend-reserve = 备用回路

snake-won = 棋盘已填满，胜利！
snake-crashed = 撞上了！游戏结束
snake-all-but-one = 只差一格！
snake-stalled = AI 卡住了：它一直在原地绕圈
snake-winner = { $snake }获胜！
snake-draw = 平局
ending-alone = 长度 { $length }（共 { $area } 格），走了 { $steps } 步。
ending-one-crashed = { $snake }撞上了。
ending-both-crashed = 两条蛇同时撞上了。
ending-odd = 宽和高都是奇数时，最多只能保证到这里。共走了 { $steps } 步。
ending-lengths = 双方都吃不到食物了，按长度判定：{ $one } 比 { $two }。

board = 方形棋盘
width = 宽
height = 高
start = 起点
start-corner = 角落
start-random = 随机
second-snake = 第二条蛇
effort = ace 的思考强度
snake-auto-move = 自动前进
interval = 每步用时
write-movements = 写入 movements.txt
options-note = 更改棋盘、起点或第二条蛇，会开始新的一局。
movements-note = 本局结束时写入：{ $file }

replay-position = 回放：第 { $step } 步，共 { $steps } 步
replay-more = 点击或拖动进度条即可跳转。

lab-scanning = { $search }：已扫描 { $scanned } 格…
lab-found = { $search }：扫描了 { $scanned } 格，路径长 { $steps }
lab-walled-off = { $search }：目标被墙隔开了（扫描了 { $scanned } 格）
lab-more = 拖动可画墙或擦墙。拖动蛇或苹果可移动起点或目标。
lab-run = 搜索
lab-clear = 清除墙壁
lab-reset = 重置地图

key-steer = 转向
key-steer-two = 控制第二条蛇
key-transport = 暂停、单步、重来
key-ai = 开关 AI、显示思路
key-speed = 减速、加速、极速
key-snake-panels = 选项、回放、寻路实验室、返回
key-replay = 回放：单步或跳转
key-lab-draw = 实验室：移动光标、画墙或擦墙
key-lab-search = 实验室：起点、目标、换算法、搜索
