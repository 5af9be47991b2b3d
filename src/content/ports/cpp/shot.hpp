#pragma once

#include "bullet_math.hpp"

namespace bullet_math {

// A bullet that flies straight until its time is up.
struct Shot {
  Vector2 position;
  Vector2 velocity;
  float timeLeft;  // seconds
};

inline void UpdateShots(std::vector<Shot>& shots, float dt) {
  for (Shot& shot : shots) {
    shot.position = Move(shot.position, shot.velocity, dt);
    shot.timeLeft -= dt;
  }
  auto expired = [](const Shot& shot) { return shot.timeLeft <= 0; };
  shots.erase(std::remove_if(shots.begin(), shots.end(), expired), shots.end());
}

}  // namespace bullet_math
