#include "raylib.h"
// raylib.h comes first, so that the header below takes its Vector2.
#include "homing_missile.hpp"

using namespace bullet_math;

int main() {
  InitWindow(800, 600, "Homing");
  SetTargetFPS(60);
  // (0, 0) in the middle of the window, and 40 pixels to a unit.
  Camera2D camera{{400, 300}, {0, 0}, 0, 40};

  auto enemy = std::make_shared<Enemy>();
  HomingMissile missile;

  while (!WindowShouldClose()) {
    enemy->position = GetScreenToWorld2D(GetMousePosition(), camera);
    if (!missile.alive) missile.Spawn({-8, 0}, 0, enemy);
    missile.Update(GetFrameTime());

    BeginDrawing();
    ClearBackground(BLACK);
    BeginMode2D(camera);
    if (enemy->health > 0) DrawCircleV(enemy->position, 0.25f, GRAY);
    DrawCircleV(missile.position, 0.15f, RED);
    EndMode2D();
    EndDrawing();
  }
  CloseWindow();
}
