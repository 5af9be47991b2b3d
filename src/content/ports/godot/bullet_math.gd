# Bullet Math for Godot 4. MIT licence.
# Angles are in radians from +x toward +y, like rotation: clockwise on screen.
# Times are in seconds, and speeds in pixels per second.
class_name BulletMath

## The lessons measure in units. The drop-in scripts draw one this long.
const PIXELS_PER_UNIT := 40.0

## Seconds of slack, so that rounding cannot put an event off by a frame.
const TIME_SLACK := 0.00001


#region subtract
## The arrow that leads from b to a.
static func subtract(a: Vector2, b: Vector2) -> Vector2:
	return Vector2(a.x - b.x, a.y - b.y)
#endregion


#region length
## How long the arrow is, by Pythagoras.
static func length(v: Vector2) -> float:
	return sqrt(v.x * v.x + v.y * v.y)
#endregion


#region distanceSquared
## The distance times itself: enough for comparing, with no square root.
static func distance_squared(a: Vector2, b: Vector2) -> float:
	return (b - a).length_squared()
#endregion


#region normalize
## The same direction at length 1, or null when v has no direction.
static func normalize(v: Vector2):
	var size := v.length()
	if size > 0.0:
		return v / size
	return null
#endregion


#region dot
## How far b reaches along a, times the length of a.
static func dot(a: Vector2, b: Vector2) -> float:
	return a.x * b.x + a.y * b.y
#endregion


#region cross
## How far b reaches to the right of a (y down), times the length of a.
static func cross(a: Vector2, b: Vector2) -> float:
	return a.x * b.y - a.y * b.x
#endregion


#region directionOf
## The arrow of length 1 that points along angle, in radians.
static func direction_of(angle: float) -> Vector2:
	return Vector2(cos(angle), sin(angle))
#endregion


#region bearing
## The angle from one point to another, or fallback when they coincide.
static func bearing(from: Vector2, to: Vector2, fallback := 0.0) -> float:
	var difference := to - from
	if difference == Vector2.ZERO:
		return fallback
	return atan2(difference.y, difference.x)
#endregion


#region wrapAngle
## The same direction, as an angle above -PI and up to PI.
static func wrap_angle(angle: float) -> float:
	var rest := fmod(angle, TAU)
	if rest > PI:
		return rest - TAU
	if rest <= -PI:
		return rest + TAU
	return rest
#endregion


#region angleDifference
## The shortest signed turn. Half a turn is +PI.
static func shortest_turn(from: float, to: float) -> float:
	return wrap_angle(to - from)
#endregion


#region turnToward
## heading, turned the short way toward desired by at most max_turn.
static func turn_toward(
		heading: float, desired: float, max_turn: float) -> float:
	var error := shortest_turn(heading, desired)
	var turn: float = clamp(error, -max_turn, max_turn)
	return wrap_angle(heading + turn)
#endregion


#region pointOnCircle
## The point radius away from center, along angle in radians.
static func point_on_circle(
		center: Vector2, radius: float, angle: float) -> Vector2:
	var x := center.x + radius * cos(angle)
	var y := center.y + radius * sin(angle)
	return Vector2(x, y)
#endregion


#region ringAngles
## count angles spread evenly round a whole turn, the first at start.
static func ring_angles(count: int, start := 0.0) -> Array:
	var angles := []
	for i in range(count):
		angles.append(start + i * TAU / count)
	return angles
#endregion


#region ringPositions
## count points spread evenly round a circle, the first at angle 0.
static func ring_positions(center: Vector2, radius: float, count: int) -> Array:
	var positions := []
	for angle in ring_angles(count):
		positions.append(point_on_circle(center, radius, angle))
	return positions
#endregion


#region fanAngles
## count angles spread evenly about center, with arc radians from the
## first to the last. A fan of one flies down the middle.
static func fan_angles(count: int, center: float, arc: float) -> Array:
	var gap: float = arc / (count - 1) if count > 1 else 0.0
	var middle := (count - 1) / 2.0
	var angles := []
	for i in range(count):
		angles.append(center + (i - middle) * gap)
	return angles
#endregion


#region velocityAlong
## The velocity that flies along angle at speed pixels per second.
static func velocity_along(angle: float, speed: float) -> Vector2:
	return direction_of(angle) * speed
#endregion


#region move
## Where something at position is after delta seconds at velocity.
static func move(position: Vector2, velocity: Vector2, delta: float) -> Vector2:
	return position + velocity * delta
#endregion


#region aimVelocity
## The velocity that flies from one point toward another at speed.
## When the two coincide, it flies along fallback_angle (radians).
static func aim_velocity(
		from: Vector2, to: Vector2, speed: float,
		fallback_angle := 0.0) -> Vector2:
	var direction = normalize(to - from)
	if direction == null:
		direction = direction_of(fallback_angle)
	return direction * speed
#endregion


#region Missile
## A bullet that always flies the way it points.
class Missile:
	var position := Vector2.ZERO
	var heading := 0.0 # radians
	var speed := 0.0 # pixels per second
	var turn_rate := 0.0 # radians per second
	var age := 0.0 # seconds since launch
#endregion


#region steerLimited
## Turns toward the target, no faster than the missile's turn rate.
static func steer_limited(
		missile: Missile, target: Vector2, delta: float) -> void:
	var desired := bearing(missile.position, target, missile.heading)
	var max_turn := missile.turn_rate * delta
	missile.heading = turn_toward(missile.heading, desired, max_turn)
#endregion


#region stepMissile
## Steers, then moves. With a null target the missile flies straight on.
static func step_missile(
		missile: Missile, target, steer: Callable, delta: float) -> void:
	if target != null:
		steer.call(missile, target, delta)
	missile.position += velocity_along(missile.heading, missile.speed) * delta
	missile.age += delta
#endregion


#region interceptTime
## The earliest time at which a shot at speed can meet a target that is
## offset away and keeps its velocity. Null when it never can.
static func intercept_time(
		offset: Vector2, target_velocity: Vector2, speed: float):
	var a := target_velocity.length_squared() - speed * speed
	var b := 2.0 * offset.dot(target_velocity)
	var c := offset.length_squared()
	if c == 0.0:
		return 0.0
	var discriminant := b * b - 4.0 * a * c
	if discriminant < 0.0:
		return null
	var divisor := sqrt(discriminant) - b
	if divisor <= 0.0:
		return null
	return 2.0 * c / divisor
#endregion


#region circlesTouch
## Whether two circles touch. radius is their two radii added together.
static func circles_touch(a: Vector2, b: Vector2, radius: float) -> bool:
	return a.distance_squared_to(b) <= radius * radius
#endregion


#region sweptHit
## How far along its step, from 0 to 1, a bullet first comes within
## radius of center. Null when it does not.
static func swept_hit(
		from: Vector2, to: Vector2, center: Vector2, radius: float):
	if circles_touch(from, center, radius):
		return 0.0
	var step := to - from
	var travel := step.length()
	if travel == 0.0:
		return null

	var offset := center - from
	var ahead := step.dot(offset) / travel
	var aside := step.cross(offset) / travel
	if ahead < 0.0 or abs(aside) > radius:
		return null

	var contact := ahead - sqrt(radius * radius - aside * aside)
	if contact > travel:
		return null
	return max(contact, 0.0) / travel
#endregion


#region tickTimer
class TimerTick:
	var waited := 0.0 # seconds saved up toward the next shot
	var lateness := [] # how long ago each shot came due

## Runs a timer that fires every interval seconds (above 0) for delta.
static func tick_timer(
		waited: float, interval: float, delta: float) -> TimerTick:
	var tick := TimerTick.new()
	tick.waited = waited + delta
	while tick.waited >= interval - TIME_SLACK:
		tick.waited -= interval
		tick.lateness.append(max(tick.waited, 0.0))
	return tick
#endregion


#region tickClock
class ClockTick:
	var steps := 0 # whole steps to simulate now
	var banked := 0.0 # seconds to pass back in on the next frame
	var blend := 0.0 # how far into the next step, from 0 to 1

## Cuts a frame of any length into steps of exactly step seconds.
## A frame counts for at most max_frame, so a stall cannot snowball.
static func tick_clock(
		banked: float, frame_time: float, step: float,
		max_frame: float) -> ClockTick:
	var available: float = banked + min(frame_time, max_frame)
	var tick := ClockTick.new()
	tick.steps = int(floor((available + TIME_SLACK) / step))
	tick.banked = available - tick.steps * step
	tick.blend = max(tick.banked / step, 0.0)
	return tick
#endregion


#region randomAt
## The number at index in the sequence that sequence names, from 0 up to 1.
## With no hidden state, a replay gets the same ones.
static func random_at(sequence: int, index: int) -> float:
	# An int has 64 bits here, so each mask keeps the low 32.
	var bits := (sequence * 0x2c1b3c6d + (index + 1) * 0x9e3779b9) & 0xffffffff
	bits = ((bits ^ (bits >> 16)) * 0x85ebca6b) & 0xffffffff
	bits = ((bits ^ (bits >> 13)) * 0xc2b2ae35) & 0xffffffff
	return (bits ^ (bits >> 16)) / 4294967296.0
#endregion
