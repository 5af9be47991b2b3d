#include "raylib.h"
// raylib.h comes first, so that the header below takes its Vector2.
#include "seeking_missile.hpp"

using namespace bullet_math;

int main() {
  InitWindow(800, 600, "Choosing a target");
  SetTargetFPS(60);
  // (0, 0) in the middle of the window, and 40 pixels to a unit.
  Camera2D camera{{400, 300}, {0, 0}, 0, 40};

  Enemies enemies;
  for (Vector2 position : RingPositions({2, 0}, 3, 5)) {
    enemies.push_back(std::make_shared<Enemy>(Enemy{position}));
  }
  SeekingMissile missile;
  missile.speed = 4;
  missile.turnRate = 240;

  while (!WindowShouldClose()) {
    if (!missile.alive) missile.Spawn({-6, 0}, 0);
    missile.Update(enemies, GetFrameTime());

    BeginDrawing();
    ClearBackground(BLACK);
    BeginMode2D(camera);
    for (auto& enemy : enemies) {
      if (enemy->health > 0) DrawCircleV(enemy->position, 0.25f, GRAY);
    }
    DrawCircleV(missile.position, 0.15f, RED);
    EndMode2D();
    EndDrawing();
  }
  CloseWindow();
}
