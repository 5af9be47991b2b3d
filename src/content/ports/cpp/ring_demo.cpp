#include "raylib.h"
// raylib.h comes first, so that the header below takes its Vector2.
#include "ring_emitter.hpp"

using namespace bullet_math;

int main() {
  InitWindow(800, 600, "Ring");
  SetTargetFPS(60);
  // (0, 0) in the middle of the window, and 40 pixels to a unit.
  Camera2D camera{{400, 300}, {0, 0}, 0, 40};

  RingEmitter ring;
  ring.Spawn({0, 0});

  while (!WindowShouldClose()) {
    ring.Update(GetFrameTime());

    BeginDrawing();
    ClearBackground(BLACK);
    BeginMode2D(camera);
    for (Shot& shot : ring.held) DrawCircleV(shot.position, 0.15f, GRAY);
    for (Shot& shot : ring.flying) DrawCircleV(shot.position, 0.15f, RED);
    EndMode2D();
    EndDrawing();
  }
  CloseWindow();
}
