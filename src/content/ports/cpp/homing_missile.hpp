#pragma once

#include <memory>

#include "bullet_math.hpp"

namespace bullet_math {

// Chases one target.
struct HomingMissile {
  float speed = 10;
  float turnRate = 120;  // degrees a second
  float lifetime = 5;    // seconds
  float damage = 1;
  float hitRadius = 0.25f;

  // Weak, so that the missile can tell when its target has been deleted.
  std::weak_ptr<Enemy> target;
  Vector2 position{};
  float heading = 0;  // radians
  float age = 0;
  bool alive = false;

  void Spawn(Vector2 at, float angle, std::weak_ptr<Enemy> enemy = {}) {
    position = at;
    heading = angle;
    target = enemy;
    age = 0;
    alive = true;
  }

  void Update(float dt) {
    if (!alive) return;
    // With no target, or a dead one, the missile flies straight on.
    std::shared_ptr<Enemy> enemy = target.lock();
    bool chasing = enemy && enemy->health > 0;
    if (chasing) {
      float desired = Bearing(position, enemy->position, heading);
      heading = TurnToward(heading, desired, turnRate * kPi / 180 * dt);
    }
    Vector2 from = position;
    position = Move(position, VelocityAlong(heading, speed), dt);
    age += dt;

    // Tests the whole step, so that a fast missile cannot jump its target.
    bool hit = chasing && SweptHit(from, position, enemy->position, hitRadius);
    if (hit) enemy->health -= damage;
    alive = !hit && age < lifetime;
  }
};

}  // namespace bullet_math
