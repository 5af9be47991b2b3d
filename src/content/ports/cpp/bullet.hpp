#pragma once

#include "bullet_math.hpp"

namespace bullet_math {

// A bullet that flies straight.
struct Bullet {
  Vector2 position;
  Vector2 velocity;
  float timeLeft;  // seconds
};

// Moves every bullet, and removes those whose time is up.
inline void UpdateBullets(std::vector<Bullet>& bullets, float dt) {
  for (Bullet& bullet : bullets) {
    bullet.position = Move(bullet.position, bullet.velocity, dt);
    bullet.timeLeft -= dt;
  }
  auto expired = [](const Bullet& bullet) { return bullet.timeLeft <= 0; };
  bullets.erase(
      std::remove_if(bullets.begin(), bullets.end(), expired), bullets.end());
}

}  // namespace bullet_math
