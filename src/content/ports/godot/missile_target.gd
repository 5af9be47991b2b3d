class_name MissileTarget
extends Node2D
## Something that missiles can damage and destroy.

@export var health := 3.0


func take_damage(damage: float) -> void:
	health -= damage
	if health <= 0.0:
		queue_free()
