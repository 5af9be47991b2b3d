// A stand-in for the part of raylib that the demos use. It opens no window: it runs 180 frames
// and prints the frame and the pixel of each red circle.
#pragma once

#include <cstdio>

#define PI 3.14159265358979323846f
#define RL_VECTOR2_TYPE

struct Vector2 { float x, y; };
struct Color { unsigned char r, g, b, a; };
struct Camera2D { Vector2 offset, target; float rotation, zoom; };

#define BLACK Color{0, 0, 0, 255}
#define GRAY Color{128, 128, 128, 255}
#define RED Color{255, 0, 0, 255}

// What raymath adds from 5.5, which the library's own operators and names must not clash with.
inline Vector2 operator+(const Vector2& a, const Vector2& b) { return {a.x + b.x, a.y + b.y}; }
inline Vector2 operator-(const Vector2& a, const Vector2& b) { return {a.x - b.x, a.y - b.y}; }
inline Vector2 operator*(const Vector2& v, const float& k) { return {v.x * k, v.y * k}; }
float Normalize(float value, float start, float end);
float Lerp(float start, float end, float amount);

inline int frame = 0;
inline Camera2D view{};

inline void InitWindow(int, int, const char*) {}
inline void SetTargetFPS(int) {}
inline bool WindowShouldClose() { return ++frame > 180; }
inline void CloseWindow() { std::puts("end"); }
inline float GetFrameTime() { return frame == 1 ? 0 : 1.0f / 60; }
inline Vector2 GetMousePosition() { return {600, 200}; }
inline void BeginDrawing() {}
inline void EndDrawing() {}
inline void ClearBackground(Color) {}
inline void BeginMode2D(Camera2D camera) { view = camera; }
inline void EndMode2D() { view = {}; }

inline Vector2 GetScreenToWorld2D(Vector2 pixel, Camera2D camera) {
  return (pixel - camera.offset) * (1 / camera.zoom) + camera.target;
}

inline void DrawCircleV(Vector2 center, float, Color color) {
  Vector2 pixel = (center - view.target) * view.zoom + view.offset;
  if (color.r > color.g) std::printf("= %d %g %g\n", frame, pixel.x, pixel.y);
}
