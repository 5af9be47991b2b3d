#include "raylib.h"
// raylib.h comes first, so that the header below takes its Vector2.
#include "turret.hpp"

using namespace bullet_math;

int main() {
  InitWindow(800, 600, "Aimed shots");
  SetTargetFPS(60);
  // (0, 0) in the middle of the window, and 40 pixels to a unit.
  Camera2D camera{{400, 300}, {0, 0}, 0, 40};

  Turret turret;
  turret.Spawn({0, 0});

  while (!WindowShouldClose()) {
    Vector2 mouse = GetScreenToWorld2D(GetMousePosition(), camera);
    turret.Update(mouse, GetFrameTime());

    BeginDrawing();
    ClearBackground(BLACK);
    BeginMode2D(camera);
    DrawCircleV(turret.position, 0.4f, GRAY);
    for (Shot& shot : turret.flying) {
      DrawCircleV(shot.position, 0.15f, RED);
    }
    EndMode2D();
    EndDrawing();
  }
  CloseWindow();
}
