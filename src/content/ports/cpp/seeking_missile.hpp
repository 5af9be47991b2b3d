#pragma once

#include "homing_missile.hpp"

namespace bullet_math {

using Enemies = std::vector<std::shared_ptr<Enemy>>;

// A homing missile that picks the nearest enemy in range for itself.
struct SeekingMissile : HomingMissile {
  float range = 4;
  float rescan = 0.2f;  // seconds
  float grip = 1.5f;    // a lock holds out to this many times the range

  void Spawn(Vector2 at, float angle) {
    HomingMissile::Spawn(at, angle);
    sinceScan = INFINITY;  // so that it scans at once
  }

  void Update(const Enemies& enemies, float dt) {
    std::shared_ptr<Enemy> held = target.lock();
    if (held && !KeepsLock(position, *held, range * grip)) target.reset();
    if (sinceScan >= rescan - kTimeSlack) {
      sinceScan = 0;
      Scan(enemies);
    }
    sinceScan += dt;
    HomingMissile::Update(dt);
  }

 private:
  float sinceScan = 0;

  void Scan(const Enemies& enemies) {
    float bestScore = INFINITY;
    for (const std::shared_ptr<Enemy>& enemy : enemies) {
      if (!enemy || !CanTarget(*enemy)) continue;
      float gap = Length(enemy->position - position);
      float score = gap / enemy->priority;
      if (gap <= range && score < bestScore) {
        target = enemy;
        bestScore = score;
      }
    }
  }
};

}  // namespace bullet_math
