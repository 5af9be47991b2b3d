library: 所在文件
whatWasRun: 这段代码的测试环境
download: 下载 {file}

unityCopy: 下载上面的文件，放进 2D 项目的 **Assets** 文件夹。
unityBullet: 制作子弹。在场景中添加一个圆形精灵，把缩放设为 0.3，再添加 **2D 刚体**（Rigidbody 2D）。如果还加了碰撞器，请勾选**是触发器**（Is Trigger），否则子弹会互相推挤。把子弹拖进项目窗口做成预制件，然后从场景中删除它。
unityRing: 在 (0, 0, 0) 创建一个空的游戏对象，添加 **Ring Emitter**。把预制件拖到它的 **Bullet Prefab** 字段上。
unityTurret: 在 (0, 0, 0) 创建一个空的游戏对象，添加 **Turret**。把预制件拖到它的 **Bullet Prefab** 字段上。在 (4, −2, 0) 随便放一个精灵当作自机，并把它拖到 **Target** 上。
unityEnemy: 在 (6, 3, 0) 随便放一个精灵当作敌人，添加 **Missile Target**。
unityMissile: 在 (−6, −3, 0) 放一个贴图朝右的精灵，添加 **Homing Missile**。它不需要 2D 刚体或碰撞器。把敌人拖到它的 **Target** 字段上。
unitySpawn: 要发射更多导弹，就把导弹做成预制件。用炮台的位置和旋转调用 `Instantiate`，再设置副本的 `target`。
unityCrowd: 在 (0, 2, 0)、(2, −3, 0) 和 (5, 1, 0) 各放一个精灵当作敌人，分别添加 **Missile Target**。在**标签**菜单里添加名为 `Enemy` 的标签，然后重新选中这三个敌人，为它们设置该标签。
unitySeeker: 在 (−6, 0, 0) 放一个贴图朝右的精灵，添加 **Seeking Missile**。**Target** 留空。把 **Speed** 设为 4、**Turn Rate** 设为 240，让它在索敌范围内转得过来。

godotCopy: 下载上面的文件，放进 Godot 4 项目的文件夹。
godotBullet: 制作子弹。新建一个以 **Node2D** 为根节点的场景，附加脚本 `bullet.gd`。添加一个 **Sprite2D** 子节点，纹理用 `icon.svg`，缩放设为 0.1。保存为 `bullet.tscn`。
godotRing: 在主场景的 (576, 324) 添加一个 **Node2D**，附加脚本 `ring_emitter.gd`。把 `bullet.tscn` 拖到它的 **Bullet Scene** 属性上。一个单位是 40 像素。y 轴朝下，所以弹环按顺时针摆放。
godotTurret: 在主场景的 (576, 324) 添加一个 **Node2D**，附加脚本 `turret.gd`。把 `bullet.tscn` 拖到它的 **Bullet Scene** 属性上。随便添加一个 **Sprite2D** 当作自机，并把它指定给 **Target**。一个单位是 40 像素。
godotEnemy: 在主场景的 (816, 444) 添加一个 **Node2D** 当作敌人，附加脚本 `missile_target.gd`。给它添加一个 **Sprite2D** 子节点，这样才看得见。
godotMissile: 在 (336, 204) 再添加一个 **Node2D**，带一个朝右的 **Sprite2D** 子节点。附加脚本 `homing_missile.gd`，并把敌人指定给它的 **Target** 属性。一个单位是 40 像素。
godotSpawn: 要发射更多导弹，就把导弹保存为单独的场景。调用 `instantiate()`，把实例添加到主场景，再设置它的 `global_transform` 和 `target`。
godotCrowd: 在主场景的 (576, 404)、(656, 204) 和 (776, 364) 各添加一个 **MissileTarget** 节点当作敌人。分别添加 **Sprite2D** 子节点，这样才看得见。
godotSeeker: 在 (336, 324) 添加一个 **Node2D**，带一个朝右的 **Sprite2D** 子节点，附加脚本 `seeking_missile.gd`。**Target** 留空。把 **Speed** 设为 4、**Turn Rate** 设为 240，让它在索敌范围内转得过来。

cppCopy: 下载上面的文件，放进同一个文件夹。这些头文件只需要 C++17，没有其他依赖。
cppRing: 在游戏循环之前创建一个 `RingEmitter`，传入位置调用 `Spawn`。每一帧传入这一帧所用的秒数，调用 `Update`。
cppTurret: 在游戏循环之前创建一个 `Turret`，传入位置调用 `Spawn`。每一帧传入自机的位置和这一帧所用的秒数，调用 `Update`。
cppEnemy: 用 `std::make_shared<Enemy>()` 创建敌人，并持续更新它的 `position`。
cppMissile: 创建一个 `HomingMissile`，传入位置、朝向角和敌人，调用 `Spawn`。每一帧传入这一帧所用的秒数，调用 `Update`。
cppCrowd: 用 `std::make_shared<Enemy>()` 创建每个敌人，存放在 `Enemies` 列表里。
cppSeeker: 创建一个 `speed` 为 4、`turnRate` 为 240 的 `SeekingMissile`，传入位置和朝向角，调用 `Spawn`。每一帧传入列表和这一帧所用的秒数，调用 `Update`。
cppDraw: 在每颗子弹的 `position` 处绘制它。按这些参数，一个单位取 40 像素左右比较合适。
cppDrawMissile: 只要导弹还是 `alive`，就在它的 `position` 处绘制。按这些参数，一个单位取 40 像素左右比较合适。
cppDemo: "`{lastFile}` 在一个窗口里完成了以上所有步骤。装好 raylib 后，用 `g++ -std=c++17 {lastFile} -lraylib` 编译。"

playRing: 运行场景。弹环会反复地摆放、蓄力、散开。可以在检查器里调整参数。
playTurret: 运行场景。子弹接连射向自机，不管自机走到哪里，速率都不变。
playMissile: 运行场景。导弹划出一道弧线，扣掉敌人 1 点生命值后消失。
playSeeker: 运行场景。导弹先直飞，等敌人进入索敌范围，再转向并命中。

triggerName: 错误：在 `OnTriggerEnter2D` 里选择目标
triggerWhy: 这种写法更短，只有一个敌人时也能用。但这个事件报告的是谁刚进来，而不是谁最近。敌人一多，每个新来的都会抢走锁定。而且目标死亡后，已经在触发器里的敌人永远不会被发现。

subtract-unity: Unity 内置了这个运算：`a - b`。
subtract-godot: Godot 内置了这个运算：`a - b`。
subtract-cpp: 用这个库也可以直接写 `a - b`。raylib 中对应的是 `Vector2Subtract`。
length-unity: Unity 内置了这个功能：`v.magnitude`。
length-godot: Godot 内置了这个功能：`v.length()`。
length-cpp: raylib 中对应的是 `Vector2Length`。
normalize-unity: 长度不超过 0.00001 时，Unity 的 `v.normalized` 会返回 (0, 0)，且没有任何提示。
normalize-godot: 长度为零时，Godot 的 `v.normalized()` 会返回 (0, 0)，且没有任何提示。
normalize-cpp: 长度为零时，raylib 的 `Vector2Normalize` 会返回 (0, 0)，且没有任何提示。
directionOf-unity: 要获取对象当前面对的方向，可以用 Unity 的 `transform.right`。
directionOf-godot: Godot 内置了这个功能：`Vector2.from_angle(angle)`。
pointOnCircle-unity: Unity 的旋转用度数表示，但 `Mathf.Cos` 和 `Mathf.Sin` 的参数是弧度。
pointOnCircle-godot: 可以简写为 `center + Vector2.from_angle(angle) * radius`。Godot 的 y 轴朝下，所以角度增大时沿顺时针转动。
bearing-unity: "`Vector2.SignedAngle(Vector2.right, to - from)` 与此相近，但没有后备方向，而且在 0° 和 180° 附近精度较低。"
bearing-godot: Godot 的 `(to - from).angle()` 作用相同，但两点重合时返回 0。
bearing-cpp: raylib 的 `Vector2LineAngle` 看起来一样，但返回的角度正负相反。
aimVelocity-unity: 常见的写法 `(to - from).normalized * speed` 没有后备方向，距离为零时子弹会悬在原地。
aimVelocity-godot: 常见的写法 `from.direction_to(to) * speed` 没有后备方向，距离为零时子弹会悬在原地。
aimVelocity-cpp: raylib 的 `Vector2Normalize` 没有后备方向，距离为零时子弹会悬在原地。
move-unity: 只要设置了 2D 刚体的 `linearVelocity`（Unity 6 之前是 `velocity`），它就会替你完成这一步。
wrapAngle-unity: Unity 的 `Mathf.DeltaAngle(0f, angle)` 结果相同。
wrapAngle-godot: Godot 的 `wrapf(angle, -PI, PI)` 结果相同，只是恰好半圈时得到 −π。
wrapAngle-cpp: raylib 的 `Wrap(angle, -PI, PI)` 结果相同，只是恰好半圈时可能得到 −π。
angleDifference-unity: Unity 内置了这个功能：`Mathf.DeltaAngle`。
angleDifference-godot: Godot 从 4.2 起自带 `angle_difference`，所以我们的函数换了个名字。恰好相差半圈时，如果 `from` 较小，Godot 的版本返回 −π。
angleDifference-cpp: raylib 没有对应的函数，最接近的是 `Wrap(to - from, -PI, PI)`。
turnToward-unity: Unity 的 `Mathf.MoveTowardsAngle` 转法相同，但不会回绕结果。
turnToward-godot: Godot 从 4.2 起自带 `rotate_toward`。恰好相差半圈时，它可能转向另一侧。
stepMissile-godot: '`steer` 参数请传入 `Callable(BulletMath, "steer_limited")`。'
