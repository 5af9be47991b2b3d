// Bullet Math for C++17. MIT licence.
// Angles are in radians from +x toward +y. Times are in seconds, and speeds
// in units per second. With raylib, include raylib.h before this file.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#ifndef RL_VECTOR2_TYPE
#define RL_VECTOR2_TYPE
struct Vector2 {
  float x, y;
};
#endif

namespace bullet_math {

constexpr float kPi = 3.14159265358979f;
constexpr float kTau = 2 * kPi;

// Seconds of slack, so that rounding cannot put an event off by a frame.
constexpr float kTimeSlack = 1e-5f;

// These are templates so that raymath's operators, if present, win the tie.
template <class = void>
Vector2 operator+(Vector2 a, Vector2 b) {
  return {a.x + b.x, a.y + b.y};
}

template <class = void>
Vector2 operator-(Vector2 a, Vector2 b) {
  return {a.x - b.x, a.y - b.y};
}

template <class = void>
Vector2 operator*(Vector2 v, float factor) {
  return {v.x * factor, v.y * factor};
}

// #region subtract
// The arrow that leads from b to a.
inline Vector2 Subtract(Vector2 a, Vector2 b) {
  return {a.x - b.x, a.y - b.y};
}
// #endregion

// #region length
// How long the arrow is, by Pythagoras.
inline float Length(Vector2 v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}
// #endregion

// #region distanceSquared
// The distance times itself: enough for comparing, with no square root.
inline float DistanceSquared(Vector2 a, Vector2 b) {
  Vector2 difference = b - a;
  return difference.x * difference.x + difference.y * difference.y;
}
// #endregion

// #region normalize
// The same direction at length 1, or nothing when v has no direction.
inline std::optional<Vector2> Normalize(Vector2 v) {
  float size = Length(v);
  if (size > 0) return Vector2{v.x / size, v.y / size};
  return std::nullopt;
}
// #endregion

// #region dot
// How far b reaches along a, times the length of a.
inline float Dot(Vector2 a, Vector2 b) {
  return a.x * b.x + a.y * b.y;
}
// #endregion

// #region cross
// How far b reaches to the left of a (y up), times the length of a.
inline float Cross(Vector2 a, Vector2 b) {
  return a.x * b.y - a.y * b.x;
}
// #endregion

// #region directionOf
// The arrow of length 1 that points along angle, in radians.
inline Vector2 DirectionOf(float angle) {
  return {std::cos(angle), std::sin(angle)};
}
// #endregion

// #region bearing
// The angle from one point to another, or fallback when they coincide.
inline float Bearing(Vector2 from, Vector2 to, float fallback = 0) {
  Vector2 difference = to - from;
  if (difference.x == 0 && difference.y == 0) return fallback;
  return std::atan2(difference.y, difference.x);
}
// #endregion

// #region wrapAngle
// The same direction, as an angle above -pi and up to pi.
inline float WrapAngle(float angle) {
  float rest = std::fmod(angle, kTau);
  if (rest > kPi) return rest - kTau;
  if (rest <= -kPi) return rest + kTau;
  return rest;
}
// #endregion

// #region angleDifference
// The shortest signed turn. Half a turn is +pi.
inline float AngleDifference(float from, float to) {
  return WrapAngle(to - from);
}
// #endregion

// #region turnToward
// heading, turned the short way toward desired by at most maxTurn.
inline float TurnToward(float heading, float desired, float maxTurn) {
  float error = AngleDifference(heading, desired);
  float turn = std::clamp(error, -maxTurn, maxTurn);
  return WrapAngle(heading + turn);
}
// #endregion

// #region pointOnCircle
// The point radius away from center, along angle in radians.
inline Vector2 PointOnCircle(Vector2 center, float radius, float angle) {
  return {
      center.x + radius * std::cos(angle),
      center.y + radius * std::sin(angle),
  };
}
// #endregion

// #region ringAngles
// count angles spread evenly round a whole turn, the first at start.
inline std::vector<float> RingAngles(int count, float start = 0) {
  std::vector<float> angles;
  for (int i = 0; i < count; i++) {
    angles.push_back(start + i * kTau / count);
  }
  return angles;
}
// #endregion

// #region ringPositions
// count points spread evenly round a circle, the first at angle 0.
inline std::vector<Vector2> RingPositions(
    Vector2 center, float radius, int count) {
  std::vector<Vector2> positions;
  for (float angle : RingAngles(count)) {
    positions.push_back(PointOnCircle(center, radius, angle));
  }
  return positions;
}
// #endregion

// #region fanAngles
// count angles spread evenly about center, with arc radians from the
// first to the last. A fan of one flies down the middle.
inline std::vector<float> FanAngles(int count, float center, float arc) {
  float gap = count > 1 ? arc / (count - 1) : 0;
  float middle = (count - 1) / 2.0f;
  std::vector<float> angles;
  for (int i = 0; i < count; i++) {
    angles.push_back(center + (i - middle) * gap);
  }
  return angles;
}
// #endregion

// #region velocityAlong
// The velocity that flies along angle at speed units per second.
inline Vector2 VelocityAlong(float angle, float speed) {
  return DirectionOf(angle) * speed;
}
// #endregion

// #region move
// Where something at position is after dt seconds at velocity.
inline Vector2 Move(Vector2 position, Vector2 velocity, float dt) {
  return position + velocity * dt;
}
// #endregion

// #region aimVelocity
// The velocity that flies from one point toward another at speed.
// When the two coincide, it flies along fallbackAngle (radians).
inline Vector2 AimVelocity(
    Vector2 from, Vector2 to, float speed, float fallbackAngle = 0) {
  Vector2 difference = to - from;
  Vector2 fallback = DirectionOf(fallbackAngle);
  return Normalize(difference).value_or(fallback) * speed;
}
// #endregion

// #region Missile
// A bullet that always flies the way it points.
struct Missile {
  Vector2 position;
  float heading;   // radians
  float speed;     // units per second
  float turnRate;  // radians per second
  float age;       // seconds since launch
};
// #endregion

// #region Steering
// A way to chase: the missile after dt seconds of steering, not yet moved.
using Steering = Missile (*)(Missile missile, Vector2 target, float dt);
// #endregion

// #region steerLimited
// Turns toward the target, no faster than the missile's turn rate.
inline Missile SteerLimited(Missile missile, Vector2 target, float dt) {
  float desired = Bearing(missile.position, target, missile.heading);
  float maxTurn = missile.turnRate * dt;
  missile.heading = TurnToward(missile.heading, desired, maxTurn);
  return missile;
}
// #endregion

// #region stepMissile
// Steers, then moves. With no target the missile flies straight on.
inline Missile StepMissile(
    Missile missile, std::optional<Vector2> target, Steering steer, float dt) {
  if (target) missile = steer(missile, *target, dt);
  Vector2 velocity = VelocityAlong(missile.heading, missile.speed);
  missile.position = Move(missile.position, velocity, dt);
  missile.age += dt;
  return missile;
}
// #endregion

// #region interceptTime
// The earliest time at which a shot at speed can meet a target that is
// offset away and keeps its velocity. Nothing when it never can.
inline std::optional<float> InterceptTime(
    Vector2 offset, Vector2 targetVelocity, float speed) {
  float a = Dot(targetVelocity, targetVelocity) - speed * speed;
  float b = 2 * Dot(offset, targetVelocity);
  float c = Dot(offset, offset);
  if (c == 0) return 0.0f;
  float discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return std::nullopt;
  float divisor = std::sqrt(discriminant) - b;
  if (divisor <= 0) return std::nullopt;
  return 2 * c / divisor;
}
// #endregion

// #region circlesTouch
// Whether two circles touch. radius is their two radii added together.
inline bool CirclesTouch(Vector2 a, Vector2 b, float radius) {
  return DistanceSquared(a, b) <= radius * radius;
}
// #endregion

// #region sweptHit
// How far along its step, from 0 to 1, a bullet first comes within
// radius of center. Nothing when it does not.
inline std::optional<float> SweptHit(
    Vector2 from, Vector2 to, Vector2 center, float radius) {
  if (CirclesTouch(from, center, radius)) return 0.0f;
  Vector2 step = to - from;
  float travel = Length(step);
  if (travel == 0) return std::nullopt;

  Vector2 offset = center - from;
  float ahead = Dot(step, offset) / travel;
  float aside = Cross(step, offset) / travel;
  if (ahead < 0 || std::abs(aside) > radius) return std::nullopt;

  float contact = ahead - std::sqrt(radius * radius - aside * aside);
  if (contact > travel) return std::nullopt;
  return std::max(contact, 0.0f) / travel;
}
// #endregion

// #region tickTimer
struct TimerTick {
  float waited;                 // seconds saved up toward the next shot
  std::vector<float> lateness;  // how long ago each shot came due
};

// Runs a timer that fires every interval seconds (above 0) for dt.
inline TimerTick TickTimer(float waited, float interval, float dt) {
  std::vector<float> lateness;
  float saved = waited + dt;
  while (saved >= interval - kTimeSlack) {
    saved -= interval;
    lateness.push_back(std::max(saved, 0.0f));
  }
  return {saved, lateness};
}
// #endregion

// #region tickClock
struct ClockTick {
  int steps;     // whole steps to simulate now
  float banked;  // seconds to pass back in on the next frame
  float blend;   // how far into the next step, from 0 to 1
};

// Cuts a frame of any length into steps of exactly step seconds.
// A frame counts for at most maxFrame, so a stall cannot snowball.
inline ClockTick TickClock(
    float banked, float frameTime, float step, float maxFrame) {
  float available = banked + std::min(frameTime, maxFrame);
  int steps = static_cast<int>(std::floor((available + kTimeSlack) / step));
  float left = available - steps * step;
  return {steps, left, std::max(left / step, 0.0f)};
}
// #endregion

// #region randomAt
// The number at index in the sequence that seed names, from 0 up to 1.
// With no hidden state, a replay gets the same ones.
inline float RandomAt(std::uint32_t seed, std::uint32_t index) {
  std::uint32_t bits = seed * 0x2c1b3c6du + (index + 1) * 0x9e3779b9u;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
  // A float holds 24 bits: any more could round up to 1.
  return ((bits ^ (bits >> 16)) >> 8) / 16777216.0f;
}
// #endregion

}  // namespace bullet_math
