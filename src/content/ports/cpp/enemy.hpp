#pragma once

#include "bullet_math.hpp"

namespace bullet_math {

// Something that missiles can damage and destroy.
struct Enemy {
  Vector2 position{};
  float health = 3;
};

}  // namespace bullet_math
