score = 得分
best = 最高
moves = 步数
resume = 继续
play-again = 再来一局
ai-on = 让 AI 来玩
ai-off = 我来接手
turbo = 极速
replay = 回放
back = 关闭回放
save = 保存回放
show-thinking = 显示思路
your-bot = 你的程序
snake-one = 绿蛇
snake-two = 橙蛇
snake-three = 蓝蛇
snake-four = 粉蛇

snake-help = 吃苹果会变长。撞到墙或蛇（包括自己的尾巴）就输了。AI 随时可以接手，也可以交还给你。
snake-ready = 按方向键开始
    .touch = 滑动开始
    .gamepad = 推动摇杆开始
snake-ready-again = 按方向键继续
    .touch = 滑动继续
    .gamepad = 推动摇杆继续
duel-goal = 活到最后的蛇获胜。
keys-none = 可在下方调速，或按“显示思路”查看每一步的决定。
keys-step = “蛇自动前进”已关闭：每按一次 N 走一步。
paused = 已暂停
pilot-playing = AI（{ $pilot }）正在操控
pilot-certain = AI（{ $pilot }）正在操控，必定能填满棋盘
pilot-uncertain = AI（{ $pilot }）正在操控，还不能保证填满棋盘
pilot-failed = 程序已停止
reason-safe-food = 吃完后仍能到达蛇尾，所以走向苹果。
reason-follow-tail = 苹果不安全，所以绕远路走向蛇尾。
reason-flee = 到不了蛇尾，所以远离苹果。
reason-on-cycle = 沿着经过整个棋盘的回路前进。
reason-planned = 正沿着它规划好的路线前进。
reason-best-line = 它猜测了对手接下来的走法，并规划出对自己最有利的路线。
reason-forced-win = 它找到了对手无法阻止的胜法。
reason-cornered = 对手应对正确时每条路都会输，所以它选择坚持最久的一条。
reason-unproven = 它走向苹果，并已确认这条路线不会困住自己。蛇很长以后仍可能撞上。
reason-recovering = 它正设法回到绕遍棋盘的环路上，到了那里就安全了。
legend-plan = 计划
legend-scanned = 它搜索过的格子
legend-tail = 通往蛇尾的最长退路
legend-reserve = 备用的安全回路

snake-won = 棋盘已填满，胜利！
snake-crashed = 撞上了！游戏结束
snake-all-but-one = 只差一格！
snake-stalled = AI 吃不到下一个苹果了
snake-winner = { $snake }获胜！
snake-draw = 平局
ending-alone = 长度 { $length }（共 { $area } 格），走了 { $steps } 步。
ending-odd = 宽和高都是奇数时，最多只能保证到这里。共走了 { $steps } 步。

board = 棋盘大小
width = 宽
height = 高
start = 起点
start-corner = 角落
start-random = 随机
effort = 王牌玩你的蛇时的强度
snake-auto-move = 蛇自动前进
write-movements = 写入 movements.txt
options-note = 更改大小会开始新的一局。
movements-note = 本局结束时写入：{ $file }

replay-position = 回放：第 { $step } 步，共 { $steps } 步
replay-more = 点击或拖动进度条即可跳转。

key-steer = 转向
    .touch = 滑动转向
key-steer-two = 第二条蛇（字母键）
    .gamepad = 第二个手柄控制朋友的蛇
key-ai = 开关 AI
key-speed = 减速、加速（经典、对战或观看时）
start-centre = 中间一行
best-by-steps = 单步最高分
key-open-replay = 回放本局

menu = 菜单
watch = 观看
way-classic = 经典
way-classic-line = { $best ->
    [0] 吃苹果，变长，别撞上
   *[other] 这组设置的最高分：{ $best }
}
way-levels = 闯关
way-versus = 对战
way-versus-line = 先吃到 { $apples } 个苹果或活到最后
way-daily = 每日挑战
way-daily-line = { $best ->
    [0] 今天的迷宫，人人相同
   *[other] 今日最高分：{ $best }
}
daily-title = 每日挑战 { $date }
speed-gentle = 悠闲
speed-brisk = 轻快
speed-fast = 飞快
switch-wrap = 无边界
switch-apples = 5 个苹果
switch-speed-up = 越吃越快
switch-bonus = 限时奖励
a-friend = 朋友
ai-count = { $count } 个 AI
easy = 简单
medium = 中等
hard = 困难
friend-keys = 一人用 W A S D，另一人用方向键。
    .gamepad = 每人一个手柄，朋友也可以用方向键。
    .touch = 你用滑动，朋友需要用方向键。
all-levels = 全部关卡
back-to-menu = ← 菜单
snake-stars-note = 过关得一颗星，步数越少星越多，最多三颗。
chapter-garden = 花园
chapter-harvest = 田野
chapter-desert = 沙漠
chapter-winter = 寒冬
chapter-night = 夜晚
snake-level-title = { $number }. { $name }
snake-level = { $id ->
    [four-bushes] 四道绿篱
    [two-hedges] 两道树篱
    [crossing-paths] 十字小径
    [arbours] 凉亭
    [walled-garden] 围墙花园
    [over-the-edge] 越过边界
    [four-fields] 四块田
    [gates] 四道门
    [furrows] 田沟
    [haystacks] 草堆
    [doorway] 传送门
    [two-courts] 两座庭院
    [inner-tomb] 内室
    [three-halls] 三座大厅
    [pyramid] 金字塔
    [ice-floes] 浮冰
    [switchback] 盘山路
    [snowflake] 雪花
    [rings] 冰环
    [crevasses] 冰缝
    [lanterns] 灯笼
    [four-rooms] 四间房
    [spiral] 螺旋
    [cellars] 地窖
   *[labyrinth] 大迷宫
}

apples = 苹果
health = 体力
you = 你
arrow-keys = 方向键
    .gamepad = 玩家 2
    .touch = 玩家 2
new-best = 新纪录！
hint-steer = 用方向键或 W A S D 转向，空格键暂停。吃苹果，别撞到任何东西。
    .touch = 在任意位置滑动即可转向。吃苹果，别撞到任何东西。
    .gamepad = 用摇杆或十字键转向。吃苹果，别撞到任何东西。
hint-level = 吃掉 { $apples } 个苹果。{ $moves } 步之内完成可得三颗星。{ $more }
hint-match = 先吃到 { $apples } 个苹果或活到最后即胜一局，先胜 { $rounds } 局者获胜。{ $more }
hint-wrap = 从一边出去，会从对面回来。
hint-portals = 传送门通向点数相同的另一个。
hint-wrap-and-portals = 对边相通，点数相同的传送门也相通。

pilot-ace = 王牌
pilot-five-step = 五步法
pilot-cycle = 回路
pilot-of-difficulty = { $difficulty } AI
pilot-ace-summary = 规划留有退路的捷径，并预判对手的走法。
pilot-five-step-summary = 五条简单规则：只有吃完还能追上尾巴才去吃苹果。可能把自己困住。
pilot-cycle-summary = 沿一条回路绕遍棋盘：很慢，而且只在没有障碍和对手时才安全。
your-bot-summary = 你在命令行中指定的程序。
choose-pilot = 由哪个 AI 来玩你的蛇
rival-pilot = 对战中的对手
snake-rules = 规则
rules-classic = 常规
rules-battlesnake = Battlesnake
legend-territory = 色块：谁能先到
legend-expected = { $snake }猜测的对手走法

snake-next-level = 下一关
next-round = 下一局
rematch = 再比一场
new-best-score = 新纪录：{ $score }！
quota-met = 苹果都吃完了！
level-cleared = 过关！{ $stars } { $record }
level-cleared-by-ai = AI 过关了
round-won = 你赢了这一局！
match-won = 你赢得了比赛！
round-winner = { $snake }赢了这一局
match-winner = { $snake }赢得了比赛！
ending-record = { $cause }原来的纪录是 { $before }。
ending-no-stars = 用了 { $moves } 步。自己过关才能得星。
ending-next-star = 用了 { $moves } 步。{ $needed } 步以内可再得一颗星。
ending-all-stars = 用了 { $moves } 步。
ending-most-apples = 本局就此结束，{ $snake }的苹果最多。
ending-quota = { $snake }先吃到了 { $apples } 个苹果。
ending-longest = 谁都吃不到食物了，而它最长。
ending-level = 双方不分胜负。
the-snake = 蛇
cause-wall = { $snake }撞到了墙。
cause-own-body = { $snake }撞到了自己。
cause-own-tail = { $snake }撞到了自己的尾巴。
cause-rival = { $snake }撞到了{ $other }。
cause-head-on = { $snake }与{ $other }迎头相撞。
cause-starved = { $snake }饿死了。
see-escape = 看看 AI（王牌）会怎样脱险
escape-before = 你最后的几步
escape-in = 王牌将在 { $moves } 步后接手。
escape-during = 王牌接手了
escape-done = 王牌脱险了，回放到此为止
escape-from = 最后的机会在撞上之前 { $moves } 步。
key-go-on = 结束后继续玩
key-escape = 暂停，再按打开菜单

hint-daily = 尽量多吃苹果，可以反复尝试。{ $more }
hint-bonus = 每五个苹果会出现一颗星，圆环走完前吃到可得 { $points } 分。{ $more }
snake-and-driver = { $snake }：{ $driver }
pilots-playing = AI 正在对战
letter-keys = W A S D
    .gamepad = 玩家 1
    .touch = 玩家 1
your-map = 你的地图
hint-backwards = 蛇不能后退，请换一个方向。
hint-map = 只保留地图的墙，苹果会出现在任何地方。{ $more }
your-snake = 你的蛇
reason-planned-safely = 红线是去吃苹果的路线。棕线是经过每一格的回路，随时可以退回去，所以它不会输。
play-yourself = 自己来玩
key-steer-two-arrows = 第二条蛇
watch-again = 再看一遍
ending-assisted = AI 参与了这一局，所以不计入最高分。
rules-note = Battlesnake 是程序之间的比赛：苹果会随机增加，蛇会饿死，迎头相撞时较长的一方获胜。
snake-auto-move-note = 关闭后，每按一次键蛇才走一步。
movements-about = 供程序员使用：每走一步都把棋盘写进文本文件。打开后会显示文件的位置。
has-stepped = 用过“单步”的对局另记最高分。
stars-within = { $moves } 步以内
key-one-move = 暂停时走一步
key-replay-move = 退一步、进一步
key-replay-jump = 向后跳、向前跳
skip-countdown = 按方向键立即继续
    .touch = 滑动立即继续
    .gamepad = 推动摇杆立即继续
legend-way-out = 正在绕的环路
no-best = AI 帮过忙，不计最高分
best-with-choices = 此设置下最高
effort-level = { $level } / { $most }
stepping = 一步一步走
new-game = 新的一局
bonus-line = 加速：越吃越快。奖励：每颗星星得 { $points } 分，圆环走完就消失。
watched-pilot = AI
keys-against-friend = 和朋友对战时
friends-ready = 按任一方向键开始
    .touch = 滑动开始
    .gamepad = 推动摇杆开始
replay-saved = 以后想再看，可在“选项”里打开它。
saved-games = 保存的回放
start-note = 更改起点或规则会开始新的一局。
ending-apples-tied = 本局就此结束，领先的几个 AI 彼此打平。
watch-another = 看新的一局
choices-wait = 按“开始”即使用新的选择。
replay-ending = 回放结束 · { $ending }
no-promise = 它在这里玩得不错，但仍可能撞上。“显示思路”会画出它的计划。
play-game = 开始
thought-of = { $snake }：{ $thought }
reason-dodging = “回路”需要独占一块空棋盘。在这里它只能游荡，可能会撞上。选项里有其他 AI。
apples-unit = 个苹果
friends-choose = 两人各按一个方向键即开始
    .touch = 两人各选一个方向即开始
    .gamepad = 两人各推一下摇杆即开始
round-drawn = 这一局无人获胜
snake-speed = 速度
classic-title = 经典 { $size }
no-stars = AI 帮过忙，不得星
ai-costs-stars = 若 AI 代玩
    不得星
ai-costs-best = 若 AI 代玩
    不计最高分
wins = 胜局
snake-out = × 出局
size-for-others = 用于经典和对战。本局保留自己的棋盘。
match-watched = 先吃到 { $apples } 个苹果或活到最后即赢一局，点亮一个圆圈。点亮 { $rounds } 个即获胜。
legend-plans = 粗线：各条蛇的计划，与蛇同色
rival-note = 简单、中等、困难是强度为 1、2、4 的王牌。
last-game = 上一局：{ $cause }
let-it-run = 让它自己走
replay-title = 回放 { $size }
snake-ready-by-steps = 每按一次方向键走一步
    .touch = 每滑动一次走一步
    .gamepad = 每推一次摇杆走一步
friend-stand-in = “观看”会把两条蛇都交给 AI。
way-battlesnake-line = 选项里已选 Battlesnake 规则：吃苹果才能补满生命
versus-speed = 速度：{ $speed }，与经典模式相同。
versus-speed-and-size = 速度：{ $speed }，与经典模式相同。棋盘：{ $size }，在选项中设置。
level-last-opened = 上次打开：{ $level }
level-up-next = 下一关：{ $level }
stepping-keys = 按 N 再走一步，按方向键恢复正常速度。
hint-crowd = 你若撞了，领先的 AI 获胜。
way-classic-altered = { $what }：{ $best ->
    [0] 还没有纪录
   *[other] 你的纪录是 { $best }
}
size-by-steps = { $size }，每按一键走一步（见选项）
speed-is-yours = 你操控时
