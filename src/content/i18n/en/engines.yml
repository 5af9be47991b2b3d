# Text between `backticks` is code, and text between **stars** is a name in the engine's editor.
library: From
whatWasRun: What this was run on
download: Download {file}

# Wiring steps. src/content/ports/drop-ins.ts puts them in order.
unityCopy: Download the files above into the **Assets** folder of a 2D project.
unityBullet: >-
  Make the bullet. Add a circle sprite to the scene, set its scale to 0.3 and give it a
  **Rigidbody 2D**. If you give it a collider too, tick **Is Trigger**, or the bullets will push
  each other. Drag the bullet into the Project window to make a prefab, then delete it from the scene.
unityRing: >-
  Create an empty GameObject at (0, 0, 0) and add **Ring Emitter** to it. Drag the prefab onto its
  **Bullet Prefab** field.
unityTurret: >-
  Create an empty GameObject at (0, 0, 0) and add **Turret** to it. Drag the prefab onto its
  **Bullet Prefab** field. Put any sprite at (4, −2, 0) as the player, and drag it onto **Target**.
unityEnemy: Put any sprite at (6, 3, 0) as the enemy, and add **Missile Target** to it.
unityMissile: >-
  Put a sprite at (−6, −3, 0), with its art pointing right, and add **Homing Missile** to it. It needs no
  Rigidbody 2D or collider. Drag the enemy onto its **Target** field.
unitySpawn: >-
  To fire more, make the missile a prefab. `Instantiate` it with the gun's position and rotation,
  then set the copy's `target`.
unityCrowd: >-
  Put sprites at (0, 2, 0), (2, −3, 0) and (5, 1, 0) as enemies, and add **Missile Target** to each.
  In the **Tag** menu, add a tag called `Enemy`, then select them again and give it to all three.
unitySeeker: >-
  Put a sprite at (−6, 0, 0), with its art pointing right, and add **Seeking Missile** to it. Leave **Target** empty.
  Set **Speed** to 4 and **Turn Rate** to 240, so that it can turn well inside its range.

godotCopy: Download the files above into the folder of a Godot 4 project.
godotBullet: >-
  Make the bullet. Create a scene whose root is a **Node2D**, and attach `bullet.gd` to it. Add a
  **Sprite2D** as its child, with `icon.svg` as the texture and a scale of 0.1. Save it as `bullet.tscn`.
godotRing: >-
  In your main scene, add a **Node2D** at (576, 324) and attach `ring_emitter.gd`. Drag `bullet.tscn`
  onto its **Bullet Scene** field. One unit is 40 pixels, and y points down, so this ring builds clockwise.
godotTurret: >-
  In your main scene, add a **Node2D** at (576, 324) and attach `turret.gd`. Drag `bullet.tscn` onto its
  **Bullet Scene** field. Add any **Sprite2D** as the player, and assign it to **Target**. One unit is 40 pixels.
godotEnemy: >-
  In your main scene, add a **Node2D** at (816, 444) as the enemy, and attach `missile_target.gd`. Give it a
  **Sprite2D** child so that you can see it.
godotMissile: >-
  Add another **Node2D** at (336, 204), with a **Sprite2D** child that points right. Attach
  `homing_missile.gd`, and assign the enemy to its **Target** field. One unit is 40 pixels.
godotSpawn: >-
  To fire more, save the missile as a scene of its own. `instantiate()` it, add it to your main scene,
  then set its `global_transform` and its `target`.
godotCrowd: >-
  In your main scene, add **MissileTarget** nodes at (576, 404), (656, 204) and (776, 364) as enemies.
  Give each a **Sprite2D** child so that you can see it.
godotSeeker: >-
  Add a **Node2D** at (336, 324), with a **Sprite2D** child that points right, and attach `seeking_missile.gd`.
  Leave **Target** empty. Set **Speed** to 4 and **Turn Rate** to 240, so that it can turn well inside its range.

cppCopy: Download the files above into one folder. The headers need C++17 and nothing else.
cppRing: >-
  Before your game loop, make a `RingEmitter` and call `Spawn` with its position. In each frame,
  call `Update` with the seconds that the frame took.
cppTurret: >-
  Before your game loop, make a `Turret` and call `Spawn` with its position. In each frame, call
  `Update` with the player's position and the seconds that the frame took.
cppEnemy: Make an enemy with `std::make_shared<Enemy>()`, and keep its `position` up to date.
cppMissile: >-
  Make a `HomingMissile` and call `Spawn` with its position, its heading and the enemy. In each
  frame, call `Update` with the seconds that the frame took.
cppCrowd: Keep your enemies in an `Enemies` list, each made with `std::make_shared<Enemy>()`.
cppSeeker: >-
  Make a `SeekingMissile`, with a `speed` of 4 and a `turnRate` of 240, and call `Spawn` with its position
  and heading. In each frame, call `Update` with the list and the seconds that the frame took.
cppDraw: Draw each of its bullets at its `position`. About 40 pixels to a unit suits these settings.
cppDrawMissile: Draw it while it is `alive`, at its `position`. About 40 pixels to a unit suits these settings.
cppDemo: >-
  `{lastFile}` does all of this in a window. With raylib installed, build it with
  `g++ -std=c++17 {lastFile} -lraylib`.

playRing: Run the scene. A ring builds, waits and bursts, again and again. Tune it in the Inspector.
playTurret: Run the scene. Shots stream toward the player, at one speed wherever the player goes.
playMissile: Run the scene. The missile curves round, takes 1 from the enemy's health and disappears.
playSeeker: Run the scene. The missile flies straight until an enemy is in range, then turns and hits it.

triggerName: "The mistake: choosing in `OnTriggerEnter2D`"
triggerWhy: >-
  This version is shorter, and it works with one enemy. But the event reports who has just arrived, not who is
  nearest. In a crowd, each newcomer steals the lock. And if the target dies, enemies that are already inside
  the trigger are never noticed.

# Under a listing: the engine's own way to do a function's job, and how it differs.
subtract-unity: Unity has this built in as `a - b`.
subtract-godot: Godot has this built in as `a - b`.
subtract-cpp: The library also lets you write `a - b`. In raylib it is `Vector2Subtract`.
length-unity: Unity has this built in as `v.magnitude`.
length-godot: Godot has this built in as `v.length()`.
length-cpp: In raylib this is `Vector2Length`.
distanceSquared-godot: Godot has this built in as `a.distance_squared_to(b)`.
distanceSquared-cpp: In raylib this is `Vector2DistanceSqr`.
normalize-unity: Unity's `v.normalized` gives (0, 0) for any length up to 0.00001, without telling you.
normalize-godot: Godot's `v.normalized()` gives (0, 0) for a length of zero, without telling you.
normalize-cpp: raylib's `Vector2Normalize` gives (0, 0) for a length of zero, without telling you.
dot-unity: Unity has this built in as `Vector2.Dot`.
dot-godot: Godot has this built in as `a.dot(b)`.
dot-cpp: In raylib this is `Vector2DotProduct`.
cross-unity: Unity's `Vector2` has no cross product. This is the z of `Vector3.Cross`.
cross-godot: Godot has this built in as `a.cross(b)`.
directionOf-unity: For the way that an object already faces, Unity has `transform.right`.
directionOf-godot: Godot has this built in as `Vector2.from_angle(angle)`.
pointOnCircle-unity: Unity measures rotations in degrees, but `Mathf.Cos` and `Mathf.Sin` take radians.
pointOnCircle-godot: >-
  In short, `center + Vector2.from_angle(angle) * radius`. Godot's y points down, so a growing angle goes clockwise.
bearing-unity: >-
  `Vector2.SignedAngle(Vector2.right, to - from)` is close, but it has no fallback and is coarse near 0° and 180°.
bearing-godot: Godot's `(to - from).angle()` does the same, but gives 0 when the points coincide.
bearing-cpp: raylib's `Vector2LineAngle` looks like this, but gives the angle negated.
aimVelocity-unity: >-
  The usual `(to - from).normalized * speed` has no fallback: at zero distance it leaves the bullet hanging.
aimVelocity-godot: >-
  The usual `from.direction_to(to) * speed` has no fallback: at zero distance it leaves the bullet hanging.
aimVelocity-cpp: >-
  With raylib's `Vector2Normalize` there is no fallback: at zero distance it leaves the bullet hanging.
move-unity: A Rigidbody 2D does this for you, once you set its `linearVelocity` (`velocity` before Unity 6).
wrapAngle-unity: Unity's `Mathf.DeltaAngle(0f, angle)` gives the same.
wrapAngle-godot: Godot's `wrapf(angle, -PI, PI)` is the same, except that half a turn comes out as −π.
wrapAngle-cpp: raylib's `Wrap(angle, -PI, PI)` is the same, except that half a turn can come out as −π.
angleDifference-unity: Unity has this built in as `Mathf.DeltaAngle`.
angleDifference-godot: >-
  From 4.2, Godot has `angle_difference`, so ours takes another name. At exactly half a turn,
  Godot's gives −π if `from` is the smaller angle.
angleDifference-cpp: raylib has no helper for this. `Wrap(to - from, -PI, PI)` comes closest.
turnToward-unity: Unity's `Mathf.MoveTowardsAngle` turns the same way, but doesn't wrap its result.
turnToward-godot: From 4.2, Godot has `rotate_toward`. At exactly half a turn it may pick the other side.
stepMissile-godot: For `steer`, pass `Callable(BulletMath, "steer_limited")`.
circlesTouch-cpp: raylib's `CheckCollisionCircles` does this, with the two radii given separately.
sweptHit-unity: For targets with colliders, `Physics2D.CircleCast` sweeps a circle in the same way.
sweptHit-godot: Godot's `Geometry2D.segment_intersects_circle` is close, and gives −1 for a miss.
tickClock-unity: Unity runs this clock for you. It calls `FixedUpdate` once for each step, by default of 0.02 s.
tickClock-godot: Godot runs this clock for you. It calls `_physics_process` once for each step, by default of 1/60 s.
randomAt-unity: "`Random.InitState` seeds one shared sequence, so any other script that draws from it changes your pattern."
randomAt-godot: A seeded `RandomNumberGenerator` repeats too, but only if you draw from it in the same order.
bezierPoint-godot: Godot's `bezier_interpolate` is a curve with two control points. This one has only one.
limitLength-unity: Unity has this built in as `Vector2.ClampMagnitude`.
limitLength-godot: Godot has this built in as `v.limit_length(longest)`.
limitLength-cpp: In raylib this is `Vector2ClampValue(v, 0, max)`.
stepCurving-unity: The line for speed does what `Mathf.MoveTowards` does.
lerp-unity: Unity's `Vector2.Lerp` is the same, but holds the fraction between 0 and 1.
lerp-godot: Godot has this built in as `a.lerp(b, fraction)`.
lerp-cpp: In raylib this is `Vector2Lerp`.
updateLock-unity: This version always chooses with `NearestInRange`.
updateLock-godot: This version always chooses with `nearest_in_range`.
updateLock-cpp: This version always chooses with `NearestInRange`.
isOutside-unity: With a `Rect`, write `!field.Contains(position)`.
isOutside-godot: With a `Rect2`, write `not field.has_point(position)`, which counts the right and bottom edges as outside.
