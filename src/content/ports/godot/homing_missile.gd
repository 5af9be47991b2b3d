class_name HomingMissile
extends Node2D
## Chases one target. Its art must point right, along its local x.

const UNIT := BulletMath.PIXELS_PER_UNIT

@export var target: MissileTarget
@export_range(1.0, 20.0) var speed := 10.0 # units a second
@export_range(0.0, 720.0) var turn_rate := 120.0 # degrees a second
@export_range(1.0, 10.0) var lifetime := 5.0 # seconds
@export var damage := 1.0
@export var hit_radius := 0.25 # units

var _age := 0.0


func _physics_process(delta: float) -> void:
	_choose_target(delta)

	# With no target, or a freed one, the missile flies straight on.
	var from := global_position
	if is_instance_valid(target):
		_steer(target.global_position, delta)
	var velocity := BulletMath.velocity_along(global_rotation, speed * UNIT)
	global_position += velocity * delta
	_age += delta

	if is_instance_valid(target) and _touched(from, target.global_position):
		target.take_damage(damage)
		queue_free()
	elif _age >= lifetime:
		queue_free()


# This missile keeps the target it was given. A subclass can pick its own.
func _choose_target(_delta: float) -> void:
	pass


func _steer(goal: Vector2, delta: float) -> void:
	var desired := BulletMath.bearing(global_position, goal, global_rotation)
	var max_turn := deg_to_rad(turn_rate) * delta
	global_rotation = BulletMath.turn_toward(global_rotation, desired, max_turn)


# Tests the whole step, so that a fast missile cannot jump its target.
func _touched(from: Vector2, goal: Vector2) -> bool:
	var reach := hit_radius * UNIT
	return BulletMath.swept_hit(from, global_position, goal, reach) != null
