class_name MissileTarget
extends Node2D
## Something that missiles can damage and destroy.

@export var health := 3.0

# These two matter only to missiles that choose their own target.
@export var priority := 1.0 # above 0; at 2 it counts as half as far away
@export var targetable := true


func _ready() -> void:
	add_to_group("missile_targets")


func take_damage(damage: float) -> void:
	health -= damage
	if health <= 0.0:
		queue_free()
