nobody = 没有人
place = { $place ->
    [left] 左岸
    [right] 右岸
   *[island] 小岛
}
direction = { $place ->
    [left] 左岸
    [right] 右岸
   *[island] 小岛
}
on-place = { $place ->
    [left] 左岸
    [right] 右岸
   *[island] 小岛上
}
under-way = { $vessel ->
    [bridge] 桥上
   *[boat] 船上
}
count-crossings = { $count } 次
count-minutes = { $count } 分钟
list-comma = { $first }、{ $next }
list-and = { $first }和{ $last }
list-and-counted = { $first }和 { $last }
list-or = { $first }或{ $last }
bank-count = { $bank }：{ $people }

cast-one = { $who ->
    [priest] 牧师
    [devil] 魔鬼
    [farmer] 农夫
    [wolf] 狼
    [goat] 羊
    [cabbage] 白菜
    [dog] 狗
    [father] 爸爸
    [mother] 妈妈
    [son] 儿子
    [daughter] 女儿
    [grandmother] 奶奶
    [grandfather] 爷爷
    [officer] 警察
    [thief] 小偷
    [robber] 强盗
    [sack] 钱袋
    [husband] 丈夫
    [wife] 妻子
    [adult] 大人
   *[child] 孩子
}
cast-several = { $who ->
    [priest] 牧师
    [devil] 魔鬼
    [farmer] 农夫
    [wolf] 狼
    [goat] 羊
    [cabbage] 白菜
    [dog] 狗
    [father] 爸爸
    [mother] 妈妈
    [son] 儿子
    [daughter] 女儿
    [grandmother] 奶奶
    [grandfather] 爷爷
    [officer] 警察
    [thief] 小偷
    [robber] 强盗
    [sack] 钱袋
    [husband] 丈夫
    [wife] 妻子
    [adult] 大人
   *[child] 孩子
}
cast-described = { $adjective ->
    [rowing] 会划船的
    [red] 红色
    [blue] 蓝色
    [green] 绿色
    [yellow] 黄色
    [purple] 紫色
    [orange] 橙色
    [pink] 粉色
   *[teal] 青色
}{ $noun }
cast-the = { $name }
cast-a = 一{ $who ->
    [wolf] 只
    [goat] 只
    [cabbage] 棵
    [dog] 条
   *[other] 个
}{ $name }
cast-counted = { $count } { $who ->
    [wolf] 只
    [goat] 只
    [cabbage] 棵
    [dog] 条
   *[other] 个
}{ $name }

crossings = 渡河次数
minutes = 分钟
par = 最佳
time = 用时
undo = 撤销
redo = 重做
next-step = 下一步
next-level = 下一关
another = 再来一题
auto-move = 自动过河
auto-stop = 停止
auto-options = 自动选项
levels = 关卡
graph = 状态图
destination = { $place }
tag-minutes = { $count } 分

river-goal = { $vessel ->
    [bridge] 点击要过桥的人，再点击吊桥
   *[boat] 把大家送到左岸
}
river-rules = 点击角色上船或上岸，点击小船过河。别让魔鬼比牧师多。
    .gamepad = ← → 选择，A 上船或上岸，X 过河，Start 转到按钮。别让魔鬼比牧师多。
how-to-play = { $vessel ->
    [bridge] 点击要过桥的人，再点击吊桥。
   *[boat] 点击角色上船或上岸，点击小船过河。
}
    .gamepad = ← → 选择，A 确定，X 过河。
river-help = { $vessel ->
    [bridge] 让大家过桥到左岸。过桥必须带火把，所以得有人把它带回来。桥下方的小图是这道题的规则。
   *[boat] 把大家送到左岸。河下方的小图是这道题的规则，红叉表示无论在岸上还是船上都不能出现的情况。船上的人算在船停靠的地方。
}“最佳”是能做到的最好成绩。
rule-seats = 每次 { $count } 个
rule-weight = 最多 { $count }
rule-slowest = { $seats ->
    [2] 按较慢者计时
   *[other] 按最慢者计时
}
rule-island = 可以停靠
rule-without = 且没有
rule-example = （举例）
rule-others = 另有 { $count } 条
rule-harms = 别让{ $who }和{ $victims }在一起
rule-outnumbers = 别让{ $who }多过{ $victims }
rule-always = { $rule }。
rule-unless = { $rule }，除非{ $guards }在场。
rule-more = 其余规则见下方小图。
rule-minutes = 每次按最慢者计时，总用时越短越好。

boat-full = { $vessel ->
    [bridge] 桥上已满
   *[boat] 船已坐满
}
boat-full-more = 最多 { $seats } 个。{ $vessel ->
    [bridge] 点击桥上的人让他退回，或点击吊桥过桥。
   *[boat] 点击船上的人让他上岸，或点击小船过河。
}
too-heavy = 太重了！
too-heavy-more = { $vessel ->
    [bridge] 桥
   *[boat] 船
}的载重最多是 { $weight }。
wrong-place = { $vessel ->
    [bridge] 火把在另一头
   *[boat] 船不在那里
}
wrong-place-more = { $vessel ->
    [bridge] 只有火把旁边的人才能过桥。
   *[boat] 只有船旁边的人才能上船。
}
nobody-to-row = { $vessel ->
    [bridge] 没有人拿火把
   *[boat] 没有人划船
}
nobody-aboard-more = 请先点击一个角色。
    .gamepad = 请先用 ← → 选一个角色，再按 A。
no-rower-more = 需要{ $rowers }。
where-to = 去哪里？
where-to-more = 请按水面上的两个按钮之一。

won = 大家都安全了！
won-perfect = 完美过河！
won-more = 用了 { $cost }，最佳为 { $par }，{ $help }。
with-help = 借助了提示
without-help = 独立完成
won-by-jump = 你在状态图中跳过了一段路，所以不计星级。
ending = 最后一条河也渡过了！
ending-more = { $score }小船终于靠岸，{ $most } 颗星你已得到 { $stars } 颗。感谢游玩！
lost-outnumbered = { $place }寡不敌众！
lost-heads = 你输了：{ $who }对 { $victims }。
lost-strength = 你输了：{ $who }的力量是 { $threat }，{ $victims }只有 { $defence }。
lost-gold = { $count ->
   *[other] { $who }带着金子跑了！
}
lost-gold-more = { $place }的金子值 { $gold }，而他们的份额只有 { $shares }。
lost-harm = { $count ->
   *[other] { $who }
}{ $deed ->
    [eats] 吃掉了{ $victims }！
    [chases] 追着{ $victims }跑！
    [robs] 偷了{ $victims }的东西！
    [dances] 拉着{ $victims }跳舞去了！
    [scolds] 赶{ $victims }去睡觉！
   *[harms] 扑向了{ $victims }！
}
lost-together = 他们一起待在{ $place }。
lost-unguarded = 他们一起待在{ $place }，而{ $guards }不在。
already-won = 这一局已经赢了
already-won-more = 可以重来，或选择其他关卡。
already-lost = 这一局已经输了
already-lost-more = 请先撤销或重来。
unsolvable = 这道题无解
nothing-to-find = 找不到过河的路线
unsolvable-more = 只能到达 { $count } 个状态，目标不在其中。可在状态图中查看。

hint = 下一步：带上 { $people }
hint-to = 下一步：带 { $people }去{ $to }
hint-left = 最少还需 { $left }。
hint-more = { $vessel ->
    [bridge] 点击吊桥过桥。
   *[boat] 点击小船过河。
}最少还需 { $left }。
auto-found = { $search }找到一条路线，共渡河 { $count } 次
auto-step = { $count ->
   *[other] { $people }前往{ $to }
}
auto-success = 成功！
auto-more = 随时可以按“停止”接手。
auto-slow = 想走最佳路线，请在“自动选项”中选择 A*。
auto-stopped = 自动过河已停止
auto-stopped-more = 轮到你了。
stack-size = 接下来的走法：{ $count }
route = 它怎样搜索路线
route-note = 更改搜索后，下次自动过河时生效。状态图里可以把这三种和另外四种作比较。
auto-interval = 每次渡河用时

page-map = 章节
endless = 无尽
page-own = 自定义
chapter = { $chapter ->
    [priests] 魔鬼
    [farm] 农场
    [weights] 载重
    [oars] 船桨
    [robbers] 强盗
    [torch] 火把
    [couples] 夫妻
   *[island] 小岛
}
level-pick = 指向关卡可看名称
level-line = { $title } · { $par }
stars-note = ★ 借助提示 · ★★ 独立完成 · ★★★ 独立且最佳
level-title = { $level ->
    [two-and-two] 二对二
    [spare-priest] 多一个牧师
    [priests-and-devils] 牧师与魔鬼
    [long-queue] 长长的队伍
    [third-seat] 第三个座位
    [five-and-five] 五对五
    [wolf-goat-cabbage] 狼、羊和白菜
    [market-day] 赶集
    [sheepdog] 牧羊犬
    [two-of-each] 每样两个
    [dog-in-a-temper] 坏脾气的狗
    [little-boat] 小小的船
    [heavy-family] 沉重的一家
    [heavy-family-and-dog] 狗也要来
    [loaded-down] 满载
    [picnic] 野餐
    [moving-day] 搬家
    [rowing-lesson] 划船课
    [officer-and-thief] 警察与小偷
    [two-rowers] 两个船夫
    [family-and-thief] 一家人与小偷
    [two-sacks] 两个钱袋
    [getaway-boat] 逃跑的船
    [three-sacks] 三个钱袋
    [whole-gang] 全伙出动
    [one-torch] 一支火把
    [bridge-and-torch] 吊桥与火把
    [night-escort] 夜间押送
    [last-train] 末班车
    [night-walk] 夜行
    [two-couples] 两对夫妻
    [three-couples] 三对夫妻
    [four-couples] 四对夫妻
    [five-couples] 五对夫妻
    [stepping-stone] 落脚点
    [winter-market] 冬日集市
    [hermitage] 隐修岛
    [island] 河心岛
   *[other] { $text }
}
level-story = { $level ->
    [two-and-two] 两个牧师和两个魔鬼共用一条两座的船。只要有牧师，无论在岸上还是船上，魔鬼都不能比牧师多。
    [spare-priest] 第三个牧师加入了队伍。只要有牧师，无论在岸上还是船上，魔鬼都不能比牧师多。
    [priests-and-devils] 三个牧师和三个魔鬼要乘两座的船过河。只要有牧师，无论在岸上还是船上，魔鬼都不能比牧师多。
    [long-queue] 四个牧师，三个魔鬼，座位仍然只有两个。只要有牧师，无论在岸上还是船上，魔鬼都不能比牧师多。
    [third-seat] 两个座位送不了四对，所以加了一个。现在船上也可能出事。只要有牧师，无论在岸上还是船上，魔鬼都不能比牧师多。
    [five-and-five] 三个座位最多能送五对。只要有牧师，无论在岸上还是船上，魔鬼都不能比牧师多。
    [wolf-goat-cabbage] 农夫划船，每次只能再带一样。他一转身，狼就会追羊，羊就会吃白菜。
    [market-day] 两只羊和两棵白菜要去赶集，狼也跟来了。船有三个座位，只有农夫能维持秩序。
    [sheepdog] 又只剩两个座位，不过狗能保护羊不被狼追。它可不会看守白菜。
    [two-of-each] 两只狼，两只羊，两棵白菜，三个座位，还有一个累坏了的农夫。
    [dog-in-a-temper] 今天狗谁也不保护，见到狼就要打架。狼仍然想追羊，羊仍然想吃白菜。
    [little-boat] 船的载重有限：要么爸爸一个人，要么两个孩子一起。
    [heavy-family] 每个大人都有一整船那么重，每个孩子有半船重。
    [heavy-family-and-dog] 还是这一家，多了一个座位和一条狗。狗很轻，但也有重量，而且不会划船。
    [loaded-down] 农场的大家又来了，这回要算重量。孩子会划船，也能看住白菜，但管不了狼。
    [picnic] 大家都长大了，体重各不相同。装着午饭的袋子也得过河。
    [moving-day] 一家人、一条狗和全部家当。找出谁能同船，别浪费任何一趟。
    [rowing-lesson] 只有拿着桨的人才会划船。魔鬼仍然不能比牧师多。
    [officer-and-thief] 警察不在时，小偷会偷爸爸或儿子的东西。只有爸爸和警察会划船。
    [two-rowers] 又是三个牧师和三个魔鬼，但各只有一个会划船。魔鬼不能比牧师多。
    [family-and-thief] 妈妈不在，爸爸就会赶女儿去睡觉；爸爸不在，妈妈就会赶儿子去睡觉。警察不在，小偷就会偷这家人的东西。
    [two-sacks] 两个强盗的钱袋分别值 5 和 3。如果身边的金子比自己应得的份额多，强盗就会卷款逃走。每个钱袋占一个座位。
    [getaway-boat] 三个强盗的钱袋分别值 4、3 和 2，他们找到一条三座的船。如果身边的金子比自己应得的份额多，强盗就会卷款逃走。每个钱袋占一个座位。
    [three-sacks] 三个强盗的钱袋分别值 8、5 和 3，船只有两个座位。如果身边的金子比自己应得的份额多，强盗就会卷款逃走。每个钱袋占一个座位。
    [whole-gang] 四个强盗的钱袋分别值 8、5、3 和 2。如果身边的金子比自己应得的份额多，强盗就会卷款逃走。每个钱袋占一个座位。
    [one-torch] 三个人要在夜里走过吊桥，用时越短越好。桥上最多走两人，必须带着火把，并按较慢者的速度前进。
    [bridge-and-torch] 四个人要过桥，最快只要十五分钟。桥上最多走两人，必须带着火把，并按较慢者的速度前进。
    [night-escort] 不能让小偷拿火把；警察不在时，也不能让他和这家人在一起。每次最多两人，按较慢者的速度前进。
    [last-train] 末班车正等在对岸，用时越少越好。桥上最多走两人，必须带着火把，并按较慢者的速度前进。
    [night-walk] 走得慢的人有时该一起过桥，有时不该。桥上最多走两人，必须带着火把，并按较慢者的速度前进。
    [two-couples] 两对夫妻要去参加舞会。如果妻子和别人的丈夫在一起，而自己的丈夫不在，她就会被拉去跳舞。
    [three-couples] 三对夫妻有一条两座的船。如果妻子和别人的丈夫在一起，而自己的丈夫不在，她就会被拉去跳舞。
    [four-couples] 四对夫妻需要一条三座的船。如果妻子和别人的丈夫在一起，而自己的丈夫不在，她就会被拉去跳舞。
    [five-couples] 三个座位最多能送五对夫妻。如果妻子和别人的丈夫在一起，而自己的丈夫不在，她就会被拉去跳舞。
    [stepping-stone] 船可以停靠小岛，谁都可以在岛上等候。狼想追羊，农夫每次只能带一样。
    [winter-market] 农夫划船，船上只有一个空位。有两只狼盯着羊，他得借助小岛。
    [hermitage] 两个座位送不了四对，除非有一座小岛。岛上的魔鬼也不能比牧师多。
    [island] 四对夫妻，一条两座的船，一座小岛。如果妻子和别人的丈夫在一起，而自己的丈夫不在，她就会被拉去跳舞。
   *[other] { $text }
}
generated-title = 渡河题 { $id }
daily = 每日一题
daily-play = 开始今日题
daily-more = 今天大家的题目都一样：{ $id }  { $stars }
new-puzzle = 新题目
difficulty = { $difficulty ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
}
new-puzzle-more = 每道题都有解。标题中的编号可以让任何人得到同一道题。
by-id = 朋友的题目
by-id-enter = 输入编号
by-id-more = 输入或点击一个字母和一串数字，例如 M4821。
puzzle-file = 题目文件
puzzle-open = 打开…
puzzle-file-more = 保存的是河上的这道谜题。可以打开文件，或把它拖到窗口里。
custom-puzzle = 自定义题目
custom-numbers = 任意人数的牧师与魔鬼
custom-play = 开始
custom-par = 最佳为 { $par }。{ $stars }
custom-unsolvable = 这道题无解，但可以查看它的状态图。
custom-outnumbered = 魔鬼一开始就会比牧师多。
custom-nobody = 没有人需要过河。
custom-line = { $people }，船载 { $seats } 人
earlier = 以前的题目
dial-priests = 牧师
dial-devils = 魔鬼
dial-seats = 座位

state-graph = 状态图
graph-whole = { $count } 个状态，{ $edges } 条边
graph-key = 每个方框是一个状态：谁在哪一岸。每条线是一次渡河，标着过河的人。所有安全的走法都画出来了，包括到终点之后的。
graph-is-help = 第一次渡河前可以随便看，之后再看会减少星数。
graph-fit = 显示全图
graph-expanded = 扩展数
graph-cost = 代价
node-start = 起点
node-goal = 目标
node-boat = { $vessel ->
    [bridge] 火把
   *[boat] 船
}在{ $place }
node-depth = 距起点 { $count } 次
node-distance = 距目标还需 { $cost }
node-hopeless = 无法到达目标
clear = 清除
legend-here = 当前位置
legend-trail = 你走过的路
legend-stack = 在当前路径（栈）上
legend-backed-out = 已回退
legend-frontier = 等待中（边界）
legend-visited = 已扩展
legend-dead-end = 死路
legend-route = 找到的路线
search-stack = 已扩展 { $expanded } 个，当前路径上 { $count } 个。
search-round = 已扩展 { $expanded } 个，当前路径上 { $count } 个，深度上限 { $limit }。
search-queue = 已扩展 { $expanded } 个，等待中 { $count } 个。
search-failed = 已扩展 { $expanded } 个，无法到达目标。
search-found = 已找到目标，共扩展 { $expanded } 个。
search-stopped = 图太大，这种搜索已在上限处停止。
river-quiz = 考考我
river-quiz-ask = { $rule ->
    [ucs] 请点击数字最小的蓝色方框。数字是已花的代价 g。
    [bidirectional] 请点击数字最小的蓝色方框。数字是从各自一端算起的代价 g。
    [greedy] 请点击数字最小的蓝色方框。数字是到目标的估计 h。
    [astar] 请点击 g + h 最小的蓝色方框：已花的代价加估计。
    [bfs] 请点击离起点最近的蓝色方框。
   *[other] 找到连着白色方框、数字最大的蓝色方框，点击那个白色方框。
}并列时选哪个都对。
river-quiz-score = 共答 { $guesses } 次，答对 { $right } 次。

key-pick = 选择角色或小船
key-land-all = 全部下来
key-cross = 过河
key-search-step = 打开状态图，逐步观看搜索
cross = 过河
help-costs = 用“下一步”或“自动过河”过关得一颗星，独立过关得两到三颗。
graph-numbers = 数字
graph-numbers-key = 数字依次是左岸的魔鬼数、左岸的牧师数，末位为 1 表示船在右岸。
graph-veiled = 状态图会显示过河的办法，现在查看算作借助提示：这一局最多得一颗星。
graph-show = 仍然查看
river-quiz-title = 轮到你了
help-warning = 提示会减少星数
key-board-priest = 牧师上船
key-board-devil = 魔鬼上船
key-land-priest = 牧师上岸
key-land-devil = 魔鬼上岸
key-click-picked = 点击所选
key-to-island = 去小岛
key-to-right-bank = 回右岸
graph-states = 状态
from-start = 起点
from-here = 当前位置
graph-table-key = 扩展数：它打开方框的次数。代价：从{ $from }起，它的路线所需的{ $unit ->
    [minutes] 分钟数
   *[crossings] 渡河次数
}。
node-past-goal = 从终点
    再划回一趟
node-pointed = 所指的方框
node-point = 指向任一方框可查看说明。
node-go = 点击可跳到那里。跳过的这一局不得星。
node-costs = 已花的代价：g = { $g }
    剩余的估计：h = { $h }
    两者之和：f = { $f }
node-yours = 你现在的状态
jumped = 你在状态图里跳到了这里
jumped-more = 跳过的这一局不得星。撤销可以退回。
hint-cost = 用了提示，这一局得一颗星；重来可再争取三颗。
after-jump = 跳过之后
over-par = 超过标准
hints = 用提示
    只得 1 星
stay-or-leave = 点击桥上的人，让他下桥。
    .gamepad = 选中桥上的人，按 A 下桥。
across = 他们到了{ $place }的桥头
oars-help = 只有拿着桨的人会划船。
hint-back = 下一步：带{ $people }回去
rule-only = 只有
rule-rows = { $vessel ->
    [bridge] 能拿
   *[boat] 会划船
}
graph-drag = 这只是一部分，拖动可看其余。
auto-roundabout = { $search }采用最先找到的路线：{ $found }，而最少只需{ $best }。
rule-or = 或
warm-ups = 想先热身，“关卡”里有两道更简单的题。
take-best-route = 演示最佳路线
graph-island = 中间棕色的是小岛。
bank-count-with-boat = { $bank }（含船上）：{ $people }
auto-dfs = 像人一样一次试一条路，可能绕远。
auto-bfs = 先试最短的走法，所以渡河次数最少。
auto-astar = 估计剩余的路程，用更少的搜索找到最佳路线。
from-auto = 自动过河开始的位置
graph-costs-tie = 这里各种搜索的代价恰好相同。
auto-success-roundabout = 成功！想走最佳路线，请在“自动选项”中选择 A*
